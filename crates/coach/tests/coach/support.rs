//! Boards, games and questions for the coach's tests. Everything random is seeded.

use coach::protocol::{Advice, Answer, DeviceKeys, LivePosition, PlayStyle, Question, Speed};
use coach::{Coach, Player, Search};
use engine::{Board, Button, Cell, Game, Input, Mode, Piece, Random, RuleSet, Rules, Setup};
use replay::Recording;

pub fn marathon(rule_set: RuleSet, seed: u32) -> Setup {
    Setup::new(rule_set, Mode::Marathon, seed)
}

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u8) as usize]
}

/// A ragged stack of at most `height` rows, full of overhangs and caves, with no full or empty row in it.
pub fn ragged_board(rules: &Rules, height: u8, random: &mut Random) -> Board {
    let mut board = rules.empty_board();
    let (rows, density) = (random.below(height + 1), 2 + random.below(6));
    for row in &mut board.rows[..rows as usize] {
        while row.count_ones() % u32::from(rules.width) == 0 {
            *row = (0..rules.width).fold(0, |bits, x| bits | u16::from(random.below(10) < density) << x);
        }
    }
    board
}

pub fn footprint(rules: &Rules, piece: Piece) -> [Cell; 4] {
    let mut cells = rules.cells(piece);
    cells.sort_unstable();
    cells
}

/// A press and its release, with no time between.
pub fn tap(game: &mut Game, button: Button) {
    game.apply(game.now(), Input::Press(button));
    game.apply(game.now(), Input::Release(button));
}

/// Taps each of the advice's keys once for each of its steps.
pub fn tap_advice(game: &mut Game, advice: &Advice) {
    for &(button, steps) in &advice.keys {
        (0..steps).for_each(|_| tap(game, button));
    }
}

pub fn record_taps(recording: &mut Recording, buttons: impl IntoIterator<Item = Button>) {
    for button in buttons {
        recording.apply(Input::Press(button));
        recording.apply(Input::Release(button));
    }
}

pub fn hint(coach: &mut Coach, game: &Game) -> Option<Advice> {
    match coach.answer(Question::Hint(LivePosition::of(game).unwrap(), DeviceKeys::ALL)) {
        Answer::Hint(advice) => advice,
        other => panic!("{other:?} is no hint"),
    }
}

/// The coach's play, with each move that `is_random` picks by its index made at random instead.
pub fn careless_play(setup: Setup, pieces: u32, mut is_random: impl FnMut(u32) -> bool) -> Player {
    let (mut player, mut random) =
        (Player::with_style(setup, Speed::Swift, PlayStyle::default()), Random::new(setup.seed(), 9));
    for index in 0..pieces {
        let Some(position) = player.position() else { break };
        let choices = position.choices();
        if !(is_random(index) && !choices.is_empty() && player.play(pick(&mut random, &choices))) {
            player.play_piece(&Search::for_game(&setup));
        }
    }
    player
}
