//! A comment that gives the pieces: `#Q=[HOLD](CURRENT)NEXT;more`.

use std::sync::Arc;

use engine::Tetromino;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz<'a> {
    pub held: Option<Tetromino>,
    /// The current piece first.
    pub queue: Vec<Tetromino>,
    /// Text, or another quiz, for when this one is over.
    pub more: &'a str,
}

impl<'a> Quiz<'a> {
    /// `None` for an ordinary comment.
    pub fn parse(comment: &'a str) -> Option<Self> {
        let text = comment.strip_prefix("#Q=")?;
        let (pieces, more) = text.split_once(';').unwrap_or((text, ""));
        let (held, rest) = pieces.trim_start().strip_prefix('[')?.split_once(']')?;
        let (current, next) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
        let (held, current) = (kinds(held)?, kinds(current)?);
        let quiz = Self { held: held.first().copied(), queue: [&current[..], &kinds(next)?].concat(), more };
        (held.len() < 2 && current.len() < 2).then_some(quiz)
    }

    /// As a comment. With no piece left, that is only what follows it.
    pub fn text(&self) -> String {
        if self.queue.is_empty() && self.held.is_none() {
            return self.more.into();
        }
        let letters = |kinds: &[Tetromino]| kinds.iter().map(|kind| kind.letter()).collect::<String>();
        let (current, next) = self.queue.split_at(self.queue.len().min(1));
        let (held, semicolon) = (letters(self.held.as_slice()), if self.more.is_empty() { "" } else { ";" });
        ["#Q=[", &held, "](", &letters(current), ")", &letters(next), semicolon, self.more].concat()
    }

    /// A piece that it does not offer changes nothing.
    fn play(&mut self, kind: Tetromino) {
        let (used, held) = match self.queue[..] {
            [current, ..] if current == kind => (1, self.held),
            [current, ..] if self.held == Some(kind) => (1, Some(current)),
            [current, next, ..] if self.held.is_none() && next == kind => (2, Some(current)),
            [] if self.held == Some(kind) => (0, None),
            _ => return,
        };
        self.queue.drain(..used);
        self.held = held;
    }
}

fn kinds(letters: &str) -> Option<Vec<Tetromino>> {
    // A long quiz is read again for each of its thousands of pages.
    const BY_LETTER: [Option<Tetromino>; 128] = {
        let (mut table, mut index) = ([None; 128], 0);
        while index < Tetromino::ALL.len() {
            table[b"IJLOSTZ"[index] as usize] = Some(Tetromino::ALL[index]);
            table[b"ijlostz"[index] as usize] = Some(Tetromino::ALL[index]);
            index += 1;
        }
        table
    };
    let mut kinds = Vec::with_capacity(letters.len());
    for letter in letters.chars() {
        match BY_LETTER.get(letter as usize) {
            Some(&Some(kind)) => kinds.push(kind),
            _ if letter.is_whitespace() => {}
            _ => return None,
        }
    }
    Some(kinds)
}

/// The comment of a page that has none of its own, after one with `comment` on which `locked` locked.
pub fn carried_on(comment: &Arc<str>, locked: Option<Tetromino>) -> Arc<str> {
    let Some(mut quiz) = Quiz::parse(comment) else {
        return with_stray_letter(comment, locked).map_or_else(|| comment.clone(), Arc::from);
    };
    // Other readers drop the spaces from all of a quiz, the text after it included.
    let more: String = quiz.more.split_whitespace().collect();
    quiz.more = &more;
    locked.into_iter().for_each(|kind| quiz.play(kind));
    if quiz.queue.is_empty() {
        quiz.queue.extend(quiz.held.take());
    }
    let text = quiz.text();
    if *text == **comment { comment.clone() } else { text.into() }
}

/// A quiz whose queue has a letter that is no piece advances as far as that letter.
fn with_stray_letter(comment: &str, locked: Option<Tetromino>) -> Option<String> {
    let comment: String = comment.starts_with("#Q=").then(|| comment.split_whitespace().collect())?;
    let (_, next) = comment.split_once(')')?;
    let stray = next.trim_start_matches(|letter| Tetromino::of_letter(letter).is_some());
    let mut quiz = Quiz::parse(comment.strip_suffix(stray)?)?;
    locked.into_iter().for_each(|kind| quiz.play(kind));
    (!quiz.queue.is_empty()).then(|| quiz.text() + stray)
}

/// Whether every reader carries this comment on as we do. They differ over an untidy quiz, and where one
/// gives way to what follows it.
pub fn carries_on_plainly(comment: &str) -> bool {
    let is_plain =
        |quiz: Quiz| quiz.queue.len() > 2 * usize::from(!quiz.more.is_empty()) && quiz.text() == comment;
    !comment.starts_with("#Q=") || Quiz::parse(comment).is_some_and(is_plain)
}
