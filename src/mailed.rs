//! Undoes what mail, chat and Markdown do to text. It may undo too much: the checksums decide.

use crate::envelope::Checksum;
use crate::typed::{half_width, is_invisible};

/// A redirector's address inside another's, in a page's source, and wrapped.
const MOST_LAYERS: usize = 5;
const LONGEST_ENTITY: usize = 16;
/// Those that stand for one of our characters, or start another escape. The rest are dropped.
const ENTITIES: &str = "amp& lt< num# percnt% period. lowbar_ hyphen- equals= semi; comma, quest?";

/// Without escapes, spaces, invisible characters, and marks of quoting and emphasis.
pub fn plain(text: &str) -> String {
    let mut bytes = without_a_layer(text.as_bytes());
    for _ in 1..MOST_LAYERS {
        let next = without_a_layer(&bytes);
        if std::mem::replace(&mut bytes, next).len() == bytes.len() {
            break;
        }
    }
    let mut plain = String::with_capacity(bytes.len());
    for c in String::from_utf8_lossy(&bytes).chars().map(half_width) {
        match c {
            '。' | '｡' => plain.push('.'),
            '\u{2010}' | '\u{2011}' | '\u{2212}' => plain.push('-'),
            // Smart punctuation makes these of two hyphens.
            '–' | '—' => plain.push_str("--"),
            _ if is_mark(c) || is_invisible(c) => {}
            _ => plain.push(c),
        }
    }
    plain
}

/// Resolves the `=XX` codes and soft line breaks of a mail's source.
pub fn unquoted_printable(text: &str) -> String {
    let (mut bytes, mut rest) = (Vec::with_capacity(text.len()), text.as_bytes());
    while let [first, tail @ ..] = rest {
        rest = match (first, tail) {
            (b'=', [b'\n', after @ ..] | [b'\r', b'\n', after @ ..]) => after,
            // Only capitals: `=bf` is a run in a field.
            (b'=', [b'0'..=b'9' | b'A'..=b'F', b'0'..=b'9' | b'A'..=b'F', after @ ..]) => {
                bytes.extend(hex_byte(tail));
                after
            }
            _ => {
                bytes.push(*first);
                tail
            }
        };
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// [`plain`] text, to look for links in: `?` for all that is not ASCII, and no `=`, which is what the
/// address bar leaves of a mail's soft line break.
pub fn link_text(plain: &str) -> String {
    plain.chars().filter(|&c| c != '=').map(|c| if c.is_ascii() { c } else { '?' }).collect()
}

/// Where the last dot and checksum start, allowing one slip. Words after a cut link make up its length,
/// but not those.
pub fn last_checksum(text: &str) -> Option<usize> {
    let is_hex = |byte: &u8| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
    text.as_bytes().windows(1 + Checksum::DIGITS).rposition(|it| {
        usize::from(it[0] != b'.') + it[1..].iter().filter(|byte| !is_hex(byte)).take(2).count() < 2
    })
}

/// Of quoting, emphasis or wrapping.
pub fn is_mark(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '>' | '|' | '\\' | '*' | '`' | '~' | '"')
}

/// In bytes, as a line may break between the codes of one character.
fn without_a_layer(mut rest: &[u8]) -> Vec<u8> {
    let mut bytes: Vec<u8> = Vec::with_capacity(rest.len());
    while let [first, tail @ ..] = rest {
        rest = tail;
        match (first, tail) {
            // No character starts with 0xbf, so `100% bf2.` holds no code.
            (b'%', _)
                if let Some(byte) = hex_byte(tail)
                    && (byte & 0xc0 != 0x80 || bytes.last() > Some(&0x7f)) =>
            {
                bytes.push(byte);
                rest = &tail[2..];
            }
            (b'&', _) if let Some((c, length)) = entity(tail) => {
                bytes.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
                rest = &tail[length..];
            }
            (b'<', [b'w', b'b', b'r', after @ ..] | [b'b', b'r', after @ ..]) => {
                rest = after.strip_prefix(b"/").or(after.strip_prefix(b" /")).unwrap_or(after);
            }
            _ if is_mark(char::from(*first)) => {}
            _ => bytes.push(*first),
        }
    }
    bytes
}

fn hex_byte(text: &[u8]) -> Option<u8> {
    let digit = |index: usize| char::from(*text.get(index)?).to_digit(16);
    Some((digit(0)? * 16 + digit(1)?) as u8)
}

/// The character of the HTML entity whose `&` comes before `text`, and its length in `text`.
fn entity(text: &[u8]) -> Option<(char, usize)> {
    let length = text.iter().take(LONGEST_ENTITY).position(|&byte| byte == b';')?;
    let number = |digits: &[u8], radix: u32| {
        let add =
            |sum: u32, &digit: &u8| sum.checked_mul(radix)?.checked_add(char::from(digit).to_digit(radix)?);
        char::from_u32(digits.iter().try_fold(0, add)?)
    };
    let c = match &text[..length] {
        [b'#', b'x' | b'X', digits @ ..] => number(digits, 16)?,
        [b'#', digits @ ..] => number(digits, 10)?,
        name if name.iter().all(u8::is_ascii_alphabetic) => {
            let mut known = ENTITIES.as_bytes().split(|&byte| byte == b' ').filter_map(<[u8]>::split_last);
            known.find(|(_, other)| *other == name).map_or(' ', |(&c, _)| c.into())
        }
        _ => return None,
    };
    Some((c, length + 1))
}
