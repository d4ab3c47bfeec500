//! Play by ear: the few words that a screen reader says after each move.

use coach::protocol::Advice;
use engine::{Cell, Game, Piece};
use round::Round;

use super::advice::advice_keys;
use super::matches::verdict;
use super::outcome::ending;
use super::review::hint_why;
use crate::text::{self, Lang, Text};
use crate::widgets::bounds;

/// What the player has asked to hear.
#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub lang: Lang,
    pub hears_moves: bool,
    /// How often in a row they have asked for the heights.
    pub heights_asked: u32,
    pub advice: Option<&'a Advice>,
}

/// The text of the live region. Gravity does not change it, so it is spoken only when it matters.
pub fn speech(round: &Round, Listener { lang, hears_moves, heights_asked, advice }: Listener) -> String {
    let game = round.game();
    let mut words = match game.piece() {
        _ if heights_asked > 0 => heights(game, lang),
        _ if !hears_moves => return String::new(),
        _ if !round.is_running() => lang.say(text::PAUSED).into(),
        Some(piece) => placement(game, piece, lang),
        None => return String::new(),
    };
    if let waiting @ 1.. = game.meter().traffic().waiting() {
        words += &lang.count(text::SAY_INCOMING, waiting);
    }
    if let Some(advice) = advice {
        words = [&words, " ", &advice_keys(advice, lang), ". ", &hint_why(advice, lang)].concat();
    }
    // A live region is silent when its text does not change, as between two like pieces.
    if (game.tally().pieces + heights_asked) % 2 == 1 {
        words.push('\u{a0}');
    }
    words
}

pub fn result_speech(round: &Round, lang: Lang) -> String {
    let outcome = round.outcome();
    verdict(round, lang).unwrap_or_else(|| {
        [&lang.count(text::GAME_OVER, outcome.figures.score), " ", lang.say(ending(&outcome).1)].concat()
    })
}

fn placement(game: &Game, piece: Piece, lang: Lang) -> String {
    let (rules, board) = (game.rules(), game.board());
    let cells = rules.cells(rules.landing(board, piece));
    let ((left, bottom), (right, _)) = bounds(cells);
    let mut words = String::new();
    if let Some(lock) = game.last_lock().filter(|lock| lock.clear.rows > 0 && game.steering_keys() == 0) {
        words += &lang.count(text::SAY_CLEARED, lock.clear.rows);
    }
    let [left, right, row] = [left, right, bottom].map(|index| (index as u8 + 1).to_string());
    let letter = piece.kind.letter().to_string();
    words += &lang.fill(text::SAY_PIECE, &[&letter, lang.say(posture(cells)), &left, &right, &row]);

    let mut after = *board;
    let cleared = after.place(cells).count_ones();
    for (text, count) in
        [(text::SAY_COVERS, after.holes().saturating_sub(board.holes())), (text::SAY_CLEARS, cleared)]
    {
        if count > 0 {
            words += &lang.count(text, count);
        }
    }
    words
}

/// Tells a piece's orientations apart: T, J and L by the side of their bar that the fourth cell is on.
fn posture(cells: [Cell; 4]) -> Text {
    let ((left, bottom), (right, top)) = bounds(cells);
    let in_row = |y: i8| cells.iter().filter(|cell| cell.1 == y).count();
    let in_column = |x: i8| cells.iter().filter(|cell| cell.0 == x).count();
    match (right - left, top - bottom) {
        (1, 1) => text::SAY_SQUARE,
        _ if in_row(bottom) == 3 => text::SAY_UP,
        _ if in_row(top) == 3 => text::SAY_DOWN,
        _ if in_column(left) == 3 => text::SAY_RIGHT,
        _ if in_column(right) == 3 => text::SAY_LEFT,
        (width, height) if width > height => text::SAY_FLAT,
        _ => text::SAY_UPRIGHT,
    }
}

fn heights(game: &Game, lang: Lang) -> String {
    let heights: Vec<_> =
        (0..game.rules().width).map(|x| game.board().column_height(x).to_string()).collect();
    let next = game.previews().first().map_or('–', |next| next.kind.letter()).to_string();
    let words = lang.fill(text::SAY_HEIGHTS, &[&heights.join(", "), &next, &game.tally().score.to_string()]);
    match game.held_piece() {
        Some(held) => words + &lang.fill(text::SAY_HELD, &[&held.kind.letter().to_string()]),
        None => words,
    }
}
