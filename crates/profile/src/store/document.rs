//! The syntax of every stored value but a run: `name=value;` fields between the version tag and `end;`.
//! White space means nothing, and one bad field spoils no other.

use encoding::envelope::{self, MAX_BYTES, ReadError};
use encoding::typed::{whole_number, without_spaces};

const END: &str = "end";
/// It bounds the time that a file can take. The fullest records stay well within it.
pub const MOST_FIELDS: usize = 10_000;

pub struct Writer {
    text: String,
    fields: usize,
}

impl Writer {
    pub fn new(version: u32) -> Self {
        Self { text: envelope::tag(version) + ";\n", fields: 0 }
    }

    pub fn field(&mut self, name: &str, value: &str) {
        for part in [name, "=", value, ";\n"] {
            self.text.push_str(part);
        }
        self.fields += 1;
    }

    pub fn number(&mut self, name: &str, number: u32) {
        self.field(name, &number.to_string());
    }

    /// Between commas.
    pub fn numbers(&mut self, name: &str, numbers: &[u64]) {
        self.field(name, &between_commas(numbers));
    }

    pub fn written(&self) -> &str {
        &self.text
    }

    pub fn bytes_written(&self) -> usize {
        self.text.len()
    }

    pub fn fields_written(&self) -> usize {
        self.fields
    }

    pub fn finish(self) -> String {
        self.text + END + ";\n"
    }
}

/// All the fields that could be told apart, and what was wrong with the rest.
#[derive(Debug, Default)]
pub struct Document {
    /// 0 if it has no tag that this release can read.
    pub version: u32,
    pub fields: Vec<(String, String)>,
    pub error: Option<ReadError>,
}

impl Document {
    pub fn parse(text: &str, latest_version: u32) -> Self {
        let mut document = Self::default();
        if let Err(error) = document.read(text, latest_version) {
            document.error = Some(error);
        }
        document
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.fields.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(other, _)| *other == name).map(|(_, value)| value)
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        number(self.get(name)?)
    }

    fn read(&mut self, text: &str, latest_version: u32) -> Result<(), ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = without_spaces(text);
        let mut rest;
        (self.version, rest) = envelope::read_tag(&text, ';', latest_version)?;
        for _ in 0..MOST_FIELDS {
            let (field, after) = rest.split_once(';').ok_or(ReadError::Cut)?;
            if field == END {
                return if after.is_empty() { Ok(()) } else { Err(ReadError::Damaged) };
            }
            match field.split_once('=').filter(|(name, _)| is_name(name)) {
                Some((name, value)) => self.fields.push((name.into(), value.into())),
                None => self.error = Some(ReadError::Damaged),
            }
            rest = after;
        }
        Err(ReadError::TooMany)
    }
}

/// Why a field was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkippedField {
    /// A later release may have written it.
    Unknown,
    Damaged,
}

/// What was read of a document.
#[derive(Debug, Default)]
pub struct Loaded<T> {
    pub value: T,
    pub error: Option<ReadError>,
    /// The names of the settings that were out of range.
    pub corrected: Vec<&'static str>,
}

pub fn number(text: &str) -> Option<u32> {
    u32::try_from(whole_number(text)?).ok()
}

pub fn wide_number(text: &str) -> Option<u64> {
    text.parse::<i64>().ok()?.try_into().ok()
}

pub fn between_commas(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",")
}

/// The first few of the numbers between commas.
pub fn numbers<const COUNT: usize>(text: &str) -> Result<[u64; COUNT], SkippedField> {
    let (mut numbers, mut parts) = ([0; COUNT], text.split(','));
    for number in &mut numbers {
        *number = parts.next().and_then(wide_number).ok_or(SkippedField::Damaged)?;
    }
    Ok(numbers)
}

pub fn narrow(number: u64) -> Result<u32, SkippedField> {
    number.try_into().map_err(|_| SkippedField::Damaged)
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}
