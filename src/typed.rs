//! Text as people really type, paste and save it.

use std::borrow::Cow;

/// Resolves `%xx`. A `%` that starts no such code stays.
pub fn percent_decoded(text: &str) -> Cow<'_, str> {
    if !text.contains('%') {
        return text.into();
    }
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        let digit = |index: usize| char::from(*tail.get(index)?).to_digit(16);
        let (byte, used) = match (first, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 3),
            _ => (*first, 1),
        };
        bytes.push(byte);
        rest = &rest[used..];
    }
    String::from_utf8_lossy(&bytes).into_owned().into()
}

/// Drops white space, byte-order marks and the invisible characters that line wrapping leaves.
pub fn without_spaces(text: &str) -> String {
    let is_space =
        |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}');
    text.split(is_space).collect()
}

/// White space, and Unicode's format characters, fillers and variation selectors.
pub fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(c as u32,
            0xad | 0x34f | 0x600..=0x605 | 0x61c | 0x6dd | 0x70f | 0x890 | 0x891 | 0x8e2 | 0x115f | 0x1160
            | 0x17b4 | 0x17b5 | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f
            | 0x3164 | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff9..=0xfffb | 0x110bd | 0x110cd
            | 0x13430..=0x1343f | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

/// Makes a full-width character of a Chinese input method plain.
pub fn half_width(c: char) -> char {
    if matches!(c, '！'..='～') { char::from((c as u32 - 0xfee0) as u8) } else { c }
}

/// Lower case and half width, without quotes or anything invisible.
pub fn folded(text: &str) -> String {
    text.chars()
        .map(|c| half_width(c).to_ascii_lowercase())
        .filter(|&c| !is_invisible(c) && !matches!(c, '"' | '\''))
        .collect()
}

/// The text of a file, which Windows may have saved as UTF-16.
pub fn file_text(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    // The formats are ASCII, so a lone half of a surrogate pair can simply be dropped.
    bytes.chunks_exact(2).filter_map(|pair| char::from_u32(unit([pair[0], pair[1]]).into())).collect()
}

/// Reads `7`, `+07`, `7.0`, `1,000` and `1_000`.
pub fn whole_number(text: &str) -> Option<i64> {
    let text = folded(text);
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let mut groups = whole.split([',', '_']);
    let mut digits = String::from(groups.next()?);
    for group in groups {
        // `1,5` is a fraction in much of the world.
        digits.push_str(Some(group).filter(|group| group.len() == 3)?);
    }
    // `1.000` is a thousand there.
    (fraction.len() < 3 && fraction.bytes().all(|digit| digit == b'0')).then(|| digits.parse().ok())?
}
