//! Comments travel as JavaScript's `escape` writes them: UTF-16 units, as `%XX` or `%uXXXX`.

pub fn escaped(comment: &str) -> String {
    let mut text = String::new();
    for unit in comment.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => text.push(byte.into()),
            Ok(byte) => text += &format!("%{byte:02X}"),
            Err(_) => text += &format!("%u{unit:04X}"),
        }
    }
    text
}

/// A `%` that starts no code stays.
pub fn unescaped(mut text: &[u8]) -> String {
    let hex = |digits: &[u8]| {
        digits.iter().try_fold(0, |unit, &digit| Some(unit << 4 | char::from(digit).to_digit(16)? as u16))
    };
    let mut units = Vec::new();
    while let [first, rest @ ..] = text {
        let code = match (first, rest) {
            (b'%', [b'u', rest @ ..]) => rest.get(..4).and_then(hex).map(|unit| (unit, 6)),
            (b'%', _) => rest.get(..2).and_then(hex).map(|unit| (unit, 3)),
            _ => None,
        };
        let (unit, used) = code.unwrap_or(((*first).into(), 1));
        units.push(unit);
        text = &text[used..];
    }
    String::from_utf16_lossy(&units)
}
