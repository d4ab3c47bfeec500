//! Plays a file of Classic games through the engine, frame by frame, and names the first difference in each.
//!
//! The file has one JSON object a line; "Checking Classic" in `docs/reference/rules.md` describes its keys.

mod common;

use std::fmt::Debug;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use engine::{Button, Cell, Frame, Game, Input, MAX_GAME_MS, Mode, Position, RuleSet, Setup};
use engine::{StartLevel, Tetromino, frame_at};
use serde::Deserialize;

use crate::common::sorted;

/// Checks Classic's rules against games that were played elsewhere.
#[derive(Parser)]
struct Arguments {
    /// A file with one JSON game on each line, as docs/reference/rules.md describes
    file: PathBuf,
}

#[derive(Deserialize)]
struct Trace {
    level: i64,
    pieces: String,
    keys: String,
    locks: Vec<ExpectedLock>,
    /// A missing key must not pass for `null`, which is serde's default for an `Option`.
    #[serde(deserialize_with = "Option::deserialize")]
    over: Option<Frame>,
}

/// It is written as an array, in this order.
#[derive(Deserialize)]
struct ExpectedLock {
    frame: Frame,
    cells: [Cell; 4],
    soft_drop_points: u64,
    lines: u32,
    level: u32,
    clear_points: u64,
    next_spawn: Frame,
}

const LETTERS: [(char, Button); 5] = [
    ('L', Button::Left),
    ('R', Button::Right),
    ('D', Button::SoftDrop),
    ('A', Button::RotateCw),
    ('B', Button::RotateCcw),
];

fn main() -> ExitCode {
    common::check_file(&Arguments::parse().file, check_line)
}

fn check_line(line: &str) -> Result<(), String> {
    let malformed = |problem| format!("malformed: {problem}");
    let trace: Trace = common::from_json(line).map_err(malformed)?;
    let (mut game, runs) = (start(&trace).map_err(malformed)?, read_keys(&trace.keys).map_err(malformed)?);
    let (mut held, mut soft_drop_points) = ("", 0);
    for (keys, frames) in runs {
        for (letter, button) in LETTERS.into_iter().filter(|it| keys.contains(it.0) != held.contains(it.0)) {
            let input = if keys.contains(letter) { Input::Press(button) } else { Input::Release(button) };
            game.apply(game.now(), input);
        }
        held = keys;
        let until = game.time_of(game.frame() + frames);
        while game.step_towards(until) {
            if game.take_events().locked {
                let piece = game.tally().pieces;
                check_lock(&game, trace.locks.get(piece as usize - 1), &mut soft_drop_points)
                    .map_err(|difference| format!("piece {piece}: {difference}"))?;
            }
        }
    }
    compare("the number of locks", trace.locks.len(), game.tally().pieces as usize)?;
    compare("the frame that ends the game", trace.over, game.end().map(|_| game.frame()))
}

fn start(trace: &Trace) -> Result<Game, String> {
    let with_level = |level| Setup::new(RuleSet::Classic, Mode::Marathon, 0).with_level(level);
    let setup = StartLevel::new(trace.level)
        .map(with_level)
        .filter(|setup| i64::from(setup.level().get()) == trace.level)
        .ok_or(format!("`level` is {}, and a game starts at 0 to 19, or 29", trace.level))?;
    let mut position = Position::empty(RuleSet::Classic);
    for letter in trace.pieces.chars() {
        let kind =
            Tetromino::of_letter(letter).ok_or(format!("`pieces` has {letter:?}, which is no piece"))?;
        position.queue.push(position.dealt(kind));
    }
    if position.queue.len() < trace.locks.len() + usize::from(trace.over.is_some()) {
        return Err("`pieces` has fewer than were played".into());
    }
    Ok(Game::of_position(setup, &position, true, None))
}

/// The letters of the keys that are held, and for how many frames.
fn read_keys(text: &str) -> Result<Vec<(&str, Frame)>, String> {
    let is_key = |letter| LETTERS.iter().any(|it| it.0 == letter);
    let (mut runs, mut total) = (Vec::new(), 0);
    for run in text.split_whitespace() {
        let (keys, count) = run.split_at(run.len() - run.trim_start_matches(is_key).len());
        let frames: Frame =
            count.parse().map_err(|_| format!("`keys` has {run:?}, which is not keys and frames"))?;
        total = frames.saturating_add(total);
        if total >= frame_at(MAX_GAME_MS) {
            return Err("`keys` lasts longer than a game may, which is 100 hours".into());
        }
        runs.extend((frames > 0).then_some((keys, frames)));
    }
    Ok(runs)
}

/// `soft_drop_points` is the sum of those before this lock.
fn check_lock(
    game: &Game,
    expected: Option<&ExpectedLock>,
    soft_drop_points: &mut u64,
) -> Result<(), String> {
    let (Some(expected), Some(lock)) = (expected, game.last_lock()) else {
        return Err(format!("it locks at frame {}, and the trace has no such lock", game.frame()));
    };
    compare("the frame of its lock", expected.frame, game.frame())?;
    compare("its cells", sorted(expected.cells), sorted(game.rules().cells(lock.piece)))?;
    compare("the lines", expected.lines, game.tally().lines)?;
    compare("the level", expected.level, game.tally().level)?;
    *soft_drop_points = soft_drop_points.saturating_add(expected.soft_drop_points);
    compare("the score", expected.clear_points.saturating_add(*soft_drop_points), game.tally().score)?;
    // No key changes the wait, and the trace may stop within it.
    let mut waiting = game.clone();
    waiting.step_towards(MAX_GAME_MS);
    compare("the frame of the next spawn", expected.next_spawn, waiting.frame())
}

fn compare<T: PartialEq + Debug>(what: &str, expected: T, found: T) -> Result<(), String> {
    if expected == found { Ok(()) } else { Err(format!("{what}: expected {expected:?}, got {found:?}")) }
}

#[cfg(test)]
mod tests {
    use super::check_line;

    /// An L is moved, turned and pushed down.
    const GAME: &str = r#"{"level":0,"pieces":"LTL","keys":"RA1 R1 RA1 R14 D41 10",
        "locks":[[58,[[6,0],[7,0],[8,0],[8,1]],19,0,0,0,68]],"over":null}"#;

    #[test]
    fn each_difference_and_each_malformed_line_is_named() {
        assert_eq!(check_line(GAME), Ok(()));
        for (old, new, named) in [
            ("[58,", "[59,", "piece 1: the frame of its lock: expected 59, got 58"),
            ("[8,1]", "[6,1]", "its cells"),
            ("19,0,0,0", "18,0,0,0", "the score"),
            ("19,0,0,0", "19,1,0,0", "the lines"),
            ("19,0,0,0", "19,0,1,0", "the level"),
            ("19,0,0,0", "19,0,0,40", "the score"),
            (",68]", ",70]", "the next spawn"),
            ("null", "60", "the frame that ends the game"),
            ("D41 10", "D41 10 D60", "piece 2: it locks at frame"),
            ("D41", "D40", "the number of locks"),
            ("D41", "X41", "malformed: `keys` has"),
            ("D41", "D4000000000", "100 hours"),
            ("LTL", "LXL", "no piece"),
            ("LTL", "", "fewer than were played"),
            (":0,", ":25,", "0 to 19, or 29"),
            ("over", "end", "missing field `over`"),
        ] {
            let problem = check_line(&GAME.replace(old, new)).unwrap_err();
            assert!(problem.contains(named), "{problem}");
        }
    }
}
