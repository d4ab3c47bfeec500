//! What a player wishes to be called.

use encoding::typed::is_invisible;
use unicode_segmentation::UnicodeSegmentation;

/// In characters as they are seen, so an emoji of several code points is one.
pub const LONGEST_NICKNAME: usize = 16;
/// More than any letter or emoji takes. Only a heap of accents is longer.
const MOST_BYTES_A_CHARACTER: usize = 40;
/// So that a frame with the nickname stays short. Sixteen flags fit.
const MOST_BYTES: usize = 192;

/// One short line of visible text, with nothing in it that could reorder or hide the words around it.
pub fn clean_nickname(typed: &str) -> String {
    let is_kept = |&c: &char| c.is_whitespace() || is_spelling(c) || !(c.is_control() || is_invisible(c));
    let kept: String = typed.chars().filter(is_kept).collect();
    let words: Vec<_> = kept.split_whitespace().filter(|word| !word.chars().all(is_invisible)).collect();
    let line = words.join(" ");
    let characters = line.graphemes(true).map(|it| &it[..it.floor_char_boundary(MOST_BYTES_A_CHARACTER)]);
    let mut bytes = 0;
    let fits = |character: &&str| {
        bytes += character.len();
        bytes <= MOST_BYTES
    };
    characters.take(LONGEST_NICKNAME).take_while(fits).collect::<String>().trim_end().into()
}

/// Invisible, but part of how an emoji or a word is written: the joiners, variation selectors and tags,
/// and the Arabic, Syriac and Mongolian signs that shape their neighbours.
fn is_spelling(c: char) -> bool {
    matches!(c as u32,
        0x200c | 0x200d | 0x34f | 0xfe00..=0xfe0f | 0xe0020..=0xe01ef | 0x180b..=0x180f | 0x600..=0x605 | 0x6dd | 0x70f)
}
