//! A small greedy player, for games that go deeper than random keys do.
//!
//! It is apart from the coach, so that a better coach changes no test.

use engine::{Board, Button, Game, Input, Kicks, Ms, Piece, Spin, Turn};
use replay::Recording;

#[derive(Clone, Copy)]
pub struct Bot {
    /// The time that each key takes. At 0 the bot only taps, and outruns gravity.
    pub key_ms: Ms,
    /// Whether it uses Hold and looks for T-spins.
    pub tricks: bool,
}

#[derive(Clone, Copy)]
enum Move {
    Tap(Button),
    /// Holds the key until the piece can go no further or, with no direction, until it locks.
    Slide(Button, (i8, i8)),
}

struct Plan {
    moves: Vec<Move>,
    piece: Piece,
    spin: Spin,
}

impl Bot {
    pub const INSTANT: Self = Self { key_ms: 0, tricks: false };

    /// Plays one piece, and waits for the next.
    pub fn play_piece(self, recording: &mut Recording) {
        wait_while(recording, |game| game.piece().is_none());
        let locks = recording.game().tally().pieces;
        let same_piece = |game: &Game| game.tally().pieces == locks;
        let push = Move::Slide(Button::SoftDrop, (0, -1));
        let (ending, half_key) = match recording.game().rules().has(Button::HardDrop) {
            true => (vec![Move::Tap(Button::HardDrop)], self.key_ms / 2),
            // Each key needs a frame. Without gravity, the second push locks.
            false => (vec![push, Move::Slide(Button::SoftDrop, (0, 0))], (self.key_ms / 2).max(9)),
        };
        for step in self.choose(recording.game()).into_iter().chain(ending) {
            recording.advance_to(recording.game().now() + half_key);
            if !same_piece(recording.game()) {
                break;
            }
            let (Move::Tap(button) | Move::Slide(button, _)) = step;
            recording.apply(Input::Press(button));
            if let Move::Slide(_, direction) = step {
                wait_while(recording, |game| {
                    same_piece(game) && (direction == (0, 0) || can_go(game, direction))
                });
            }
            recording.advance_to(recording.game().now() + half_key);
            recording.apply(Input::Release(button));
        }
        wait_while(recording, |game| same_piece(game) || game.piece().is_none());
    }

    pub fn play_until(self, recording: &mut Recording, done: impl Fn(&Game) -> bool) {
        while !recording.is_over() && !done(recording.game()) {
            self.play_piece(recording);
        }
    }

    fn choose(self, game: &Game) -> Vec<Move> {
        let mut plans = self.plans(game, &[]);
        if self.tricks && game.may_hold() {
            let mut swapped = game.clone();
            swapped.apply(game.now(), Input::Press(Button::Hold));
            plans.extend(self.plans(&swapped, &[Move::Tap(Button::Hold)]));
        }
        let best = plans.into_iter().max_by_key(|plan| self.worth(game, plan));
        best.map_or(Vec::new(), |plan| plan.moves)
    }

    /// Low and tidy is good. A T-spin, or a slot for one, is worth some mess.
    fn worth(self, game: &Game, plan: &Plan) -> i32 {
        let (mut board, cells) = (*game.board(), game.rules().cells(plan.piece));
        let cleared = board.place(cells);
        board.remove_rows(cleared);
        let trick = match plan.spin {
            Spin::Full => 8000,
            Spin::Mini => 1500,
            Spin::None if self.tricks && game.rules().kicks == Kicks::Srs && has_t_slot(&board) => 4000,
            Spin::None => 0,
        };
        let heights: i32 = cells.iter().map(|cell| i32::from(cell.1)).sum();
        trick + 340 * cleared.count_ones() as i32
            - 112 * heights
            - mess(&board) as i32
            - plan.moves.len() as i32
    }

    /// Every way to turn, move sideways and fall, with perhaps a T-spin at the end.
    fn plans(self, game: &Game, opening: &[Move]) -> Vec<Plan> {
        let (rules, board) = (game.rules(), game.board());
        let turn = |piece, button| {
            rules.turn(
                board,
                piece,
                if button == Button::RotateCw { Turn::Clockwise } else { Turn::CounterClockwise },
            )
        };
        let mut plans = Vec::new();
        let Some(start) = game.piece() else { return plans };
        for turns in [&[][..], &[Button::RotateCw], &[Button::RotateCcw], &[Button::RotateCw; 2]] {
            let turned = turns.iter().try_fold(start, |piece, &button| Some(turn(piece, button)?.piece));
            let Some(turned) = turned else { continue };
            for (button, dx, nearest) in [(Button::Left, -1, 0), (Button::Right, 1, 1)] {
                let fits = |steps: i8| rules.fits(board, turned.shifted(dx * steps, 0));
                for steps in (nearest..).take_while(|&steps| fits(steps)) {
                    let mut moves = opening.to_vec();
                    moves.extend(turns.iter().copied().map(Move::Tap));
                    if self.key_ms > 0 && steps > 1 && !fits(steps + 1) {
                        moves.push(Move::Slide(button, (dx, 0)));
                    } else {
                        moves.extend((0..steps).map(|_| Move::Tap(button)));
                    }
                    let piece = rules.landing(board, turned.shifted(dx * steps, 0));
                    for last in [Button::RotateCw, Button::RotateCcw].into_iter().filter(|_| self.tricks) {
                        if let Some(spun) = turn(piece, last)
                            && spun.spin != Spin::None
                            && rules.landing(board, spun.piece) == spun.piece
                        {
                            let moves =
                                [&moves[..], &[Move::Slide(Button::SoftDrop, (0, -1)), Move::Tap(last)]];
                            plans.push(Plan { moves: moves.concat(), piece: spun.piece, spin: spun.spin });
                        }
                    }
                    plans.push(Plan { moves, piece, spin: Spin::None });
                }
            }
        }
        plans
    }
}

fn can_go(game: &Game, (dx, dy): (i8, i8)) -> bool {
    game.piece().is_some_and(|piece| game.rules().fits(game.board(), piece.shifted(dx, dy)))
}

fn wait_while(recording: &mut Recording, waiting: impl Fn(&Game) -> bool) {
    while let Some(deadline) = recording.game().next_deadline().filter(|_| waiting(recording.game())) {
        recording.advance_to(deadline);
    }
}

/// How far the stack is from smooth, without holes or wells.
fn mess(board: &Board) -> u32 {
    let (mut row_edges, mut column_edges, mut wells, mut below) = (0, 0, 0, board.full_row());
    let mut well_depths = [0; 16];
    for &row in &board.rows[..board.height.into()] {
        let walled = u32::from(row) << 1 | 1 | 2 << board.width;
        row_edges += (walled ^ walled >> 1).count_ones();
        column_edges += (row ^ below).count_ones();
        below = row;
        if row != 0 {
            for (x, depth) in well_depths[..board.width.into()].iter_mut().enumerate() {
                *depth = if walled >> x & 0b111 == 0b101 { *depth + 1 } else { 0 };
                wells += *depth;
            }
        }
    }
    320 * row_edges + 930 * column_edges + 790 * board.holes() + 340 * wells
}

/// Whether a T can fall under an overhang and turn to point down.
fn has_t_slot(board: &Board) -> bool {
    (0..board.width - 2).any(|x| {
        let y = usize::from(board.column_height(x + 1));
        let three_columns = |row: &u16| row >> x & 0b111;
        matches!(
            board.rows[y..].first_chunk().map(|rows| rows.each_ref().map(three_columns)),
            Some([0b101, 0, 0b001 | 0b100])
        )
    })
}
