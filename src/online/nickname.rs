//! What a player wishes to be called.

use crate::typed::is_invisible;

/// In characters.
pub const LONGEST_NICKNAME: usize = 16;

/// One short line of visible text, with nothing in it that could reorder or hide the words around it.
pub fn clean_nickname(typed: &str) -> String {
    let mut nickname = String::new();
    let is_kept = |&c: &char| c.is_whitespace() || !(c.is_control() || is_invisible(c));
    let mut length = 0;
    for c in typed.chars().filter(is_kept).map(|c| if c.is_whitespace() { ' ' } else { c }) {
        if length == LONGEST_NICKNAME {
            break;
        }
        if c != ' ' || !(nickname.is_empty() || nickname.ends_with(' ')) {
            nickname.push(c);
            length += 1;
        }
    }
    nickname.trim_end().into()
}
