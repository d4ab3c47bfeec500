//! Finding a fumen in a text, and reading its digits.

use encoding::typed::{is_invisible, normalised, percent_decoded};

use super::{FumenError, MOST_CHARACTERS};

pub const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What ends a fumen in an address, in markup or in a table.
const CLOSERS: &str = "&#)]}<>\"'`,;|";
/// So many digits in a row are more of a wrapped fumen, and not a word.
const LONGEST_WORD: usize = 16;
const LONGEST_NAME: usize = 40;
/// As in `v115@`.
const TAG_LENGTH: usize = 5;

pub fn is_in(text: &str) -> bool {
    find_tag(&normalised(&percent_decoded(text))).is_some()
}

/// The version, and where its tag starts. One of a version that we read is preferred.
fn find_tag(text: &str) -> Option<(u8, usize)> {
    let mut tags = text.match_indices('@').filter_map(|(at, _)| {
        let mut before = text[..at].char_indices().rev();
        let mut digit = || before.next()?.1.to_digit(10);
        let (units, tens, hundreds) = (digit()?, digit()?, digit()?);
        let (start, view) = before.next()?;
        // A tag starts a word, which `m100@` in an e-mail address does not.
        let starts_word = before.next().is_none_or(|(_, c)| !c.is_ascii_alphanumeric());
        let is_tag = "vmdDV".contains(view) && hundreds < 2 && units % 5 == 0 && starts_word;
        is_tag.then_some(((100 * hundreds + 10 * tens + units) as u8, start))
    });
    let first = tags.next()?;
    Some(std::iter::once(first).chain(tags).find(|tag| matches!(tag.0, 110 | 115)).unwrap_or(first))
}

/// Whether a parameter of an address, such as `utm_source=`, starts here. A fumen has `?` too, but no `=`.
fn is_parameter(chars: &[char]) -> bool {
    chars.iter().take(LONGEST_NAME).find(|&&c| !c.is_ascii_alphanumeric() && c != '_' && c != '-')
        == Some(&'=')
}

fn value(c: char) -> Option<u8> {
    match c {
        'A'..='Z' => Some(c as u8 - b'A'),
        'a'..='z' => Some(c as u8 - b'a' + 26),
        '0'..='9' => Some(c as u8 - b'0' + 52),
        '+' => Some(62),
        '/' => Some(63),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Digit {
    value: u8,
    /// Which character it is, from 1.
    at: u32,
    /// Whether it could as well start a word that follows the fumen.
    may_be_prose: bool,
}

pub struct Digits {
    pub version: u8,
    digits: Vec<Digit>,
    taken: usize,
    /// What stands after the last digit, unless that is a closer or nothing.
    foreign: Option<FumenError>,
    /// Whether what stands there could follow a whole fumen.
    ends_well: bool,
}

impl Digits {
    pub fn of(text: &str) -> Result<Self, FumenError> {
        let text = normalised(&percent_decoded(text));
        let (version, start) = find_tag(&text).ok_or(FumenError::Missing)?;
        match version {
            110 | 115 => {}
            ..110 => return Err(FumenError::OldVersion(version)),
            _ => return Err(FumenError::NewerVersion(version)),
        }
        let chars: Vec<char> =
            text[start..].trim_end().chars().take(MOST_CHARACTERS + LONGEST_NAME).collect();
        let mut read = Self { version, digits: Vec::new(), taken: 0, foreign: None, ends_well: true };
        let (mut after_space, mut after_wrap) = (false, false);
        for (index, &character) in chars.iter().enumerate().skip(TAG_LENGTH) {
            if let Some(value) = value(character) {
                if index >= MOST_CHARACTERS {
                    return Err(FumenError::TooLong);
                }
                let may_be_prose =
                    after_space && !(after_wrap && read.is_at_wrap()) && is_word(&chars[index..]);
                read.digits.push(Digit { value, at: index as u32 + 1, may_be_prose });
                (after_space, after_wrap) = (false, false);
            } else if character == '?' && is_parameter(&chars[index + 1..]) {
                break;
            } else if after_space && matches!(character, '>' | '|') && is_in_margin(&chars[..index]) {
                // A reply quotes each line of it.
            } else if character == '?' || is_invisible(character) {
                after_wrap |= character == '?';
                after_space |= character.is_whitespace();
            } else {
                let rest = &chars[index..];
                if rest.starts_with(&['.'; 3]) {
                    read.ends_well = false;
                } else if !CLOSERS.contains(character) {
                    read.foreign = Some(FumenError::Foreign { character, at: index + 1 });
                    read.ends_well = after_space || rest.get(1).is_none_or(|&next| value(next).is_none());
                }
                break;
            }
        }
        Ok(read)
    }

    /// Whether writers put a `?` here.
    fn is_at_wrap(&self) -> bool {
        wraps_before(self.digits.len())
    }

    /// The next `count` digits as a number, least significant first.
    pub fn take(&mut self, count: usize, page: usize) -> Result<usize, FumenError> {
        let Some(digits) = self.digits.get(self.taken..self.taken + count) else {
            return Err(self.foreign.unwrap_or(FumenError::Cut { page }));
        };
        self.taken += count;
        Ok(digits.iter().rev().fold(0, |number, digit| 64 * number + usize::from(digit.value)))
    }

    /// For what was last taken.
    pub fn damaged(&self, page: usize) -> FumenError {
        FumenError::Damaged { page, at: self.digits[self.taken - 1].at as usize }
    }

    pub fn is_at_end(&self) -> bool {
        self.taken == self.digits.len() && self.ends_well
    }

    pub fn may_be_at_prose(&self) -> bool {
        self.digits.get(self.taken).is_some_and(|digit| digit.may_be_prose)
    }
}

/// Lines are 47 characters long, the tag included.
pub fn wraps_before(digit: usize) -> bool {
    (digit + TAG_LENGTH).is_multiple_of(47)
}

fn is_in_margin(before: &[char]) -> bool {
    before.iter().rfind(|&&c| !matches!(c, ' ' | '>' | '|')).is_some_and(|&c| matches!(c, '\n' | '\r'))
}

fn is_word(chars: &[char]) -> bool {
    chars.iter().take(LONGEST_WORD).take_while(|&&c| value(c).is_some() || c == '?').count() < LONGEST_WORD
}
