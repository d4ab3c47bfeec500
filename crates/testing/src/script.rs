//! Staging a game, and playing it from a line of text.

use engine::{Button, Cell, Game, Garbage, Input, Mode, Ms, QueuedPiece, RuleSet, Setup, Tetromino};

use super::picture;

pub fn marathon(rule_set: RuleSet) -> Setup {
    Setup::new(rule_set, Mode::Marathon, 1)
}

/// A game on the pictured `stack`, whose first pieces are the given letters.
pub fn stage(setup: Setup, pieces: &str, stack: &str) -> Game {
    let dealt: Vec<_> =
        pieces.chars().map(|letter| QueuedPiece { kind: kind(letter), facing: 0, paint: 1 }).collect();
    Game::staged(setup, picture::board(setup.rules(), stack), &dealt)
}

pub fn kind(letter: char) -> Tetromino {
    Tetromino::ALL.into_iter().find(|kind| kind.letter() == letter).expect("the letter of a piece")
}

/// `row` stacked `count` times, as part of a picture.
pub fn rows(count: usize, row: &str) -> String {
    format!(" {row} ").repeat(count)
}

pub trait Scripted {
    /// Plays words in order: `250` waits until that game time, `+left` presses, `-left` releases,
    /// `left` taps, `left*3` taps three times, and `^4` receives four rows.
    fn play(&mut self, script: &str) -> &mut Self;

    /// Waits until `end`, and returns each millisecond at which the reading changed.
    fn changes<T: PartialEq>(&mut self, end: Ms, reading: impl Fn(&Game) -> T) -> Vec<Ms>;
}

impl Scripted for Game {
    fn play(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            if let Ok(time) = word.parse() {
                assert!(time >= self.now(), "the script goes back to {time}");
                self.advance_to(time);
            } else if let Some(rows) = word.strip_prefix('^') {
                self.apply(self.now(), Input::Receive(Garbage::nearest(rows.parse().expect("rows"))));
            } else if let Some(name) = word.strip_prefix('+') {
                self.apply(self.now(), Input::Press(button(name)));
            } else if let Some(name) = word.strip_prefix('-') {
                self.apply(self.now(), Input::Release(button(name)));
            } else {
                let (name, count) = word.split_once('*').unwrap_or((word, "1"));
                self.play(&format!("+{name} -{name} ").repeat(count.parse().expect("a count")));
            }
        }
        self
    }

    fn changes<T: PartialEq>(&mut self, end: Ms, reading: impl Fn(&Game) -> T) -> Vec<Ms> {
        let times = self.now() + 1..=end;
        let changed = |time: &Ms| {
            let before = reading(self);
            self.advance_to(*time);
            reading(self) != before
        };
        times.filter(changed).collect()
    }
}

fn button(name: &str) -> Button {
    match name {
        "left" => Button::Left,
        "right" => Button::Right,
        "down" => Button::SoftDrop,
        "drop" => Button::HardDrop,
        "turn" => Button::RotateCw,
        "back" => Button::RotateCcw,
        "half" => Button::Rotate180,
        "hold" => Button::Hold,
        _ => panic!("no button is called {name}"),
    }
}

/// The falling piece's cells, sorted.
pub fn cells(game: &Game) -> [Cell; 4] {
    let mut cells = game.rules().cells(game.piece().expect("a falling piece"));
    cells.sort_unstable();
    cells
}

/// The falling piece's leftmost column.
pub fn column(game: &Game) -> i8 {
    cells(game)[0].0
}

/// The falling piece's lowest row, counted up from the floor.
pub fn height(game: &Game) -> i8 {
    cells(game).iter().fold(i8::MAX, |lowest, cell| lowest.min(cell.1))
}

pub fn locks(game: &Game) -> u32 {
    game.tally().pieces
}

pub fn is_falling(game: &Game) -> bool {
    game.piece().is_some()
}
