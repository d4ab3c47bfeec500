//! The moves open to the player now.

use super::protocol::Position;
use super::{AfterLock, Fewest, Motion, Placement, Route, Surroundings, placements_by};
use crate::engine::{Board, Dealt, Locking, Ms, Piece, Setup, Turn};

/// How long a practised person takes over a key.
const PERSON_KEY_TIME: Ms = 120;

/// One move: where the falling piece locks, or the piece that Hold brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub hold: bool,
    pub placement: Placement,
}

impl Position {
    /// Whether a game could show this. Nothing else in the coach checks.
    pub(super) fn is_valid(&self) -> bool {
        if !is_on_board(&self.setup, &self.board, self.piece) {
            return false;
        }
        let rules = self.setup.rules();
        self.level > 0
            && (rules.has_half_turn() || !self.half_turns)
            && self.previews.len() <= rules.previews
            && (rules.hold || !self.may_hold && self.held.is_none())
            && self.previews.iter().chain(&self.held).all(|dealt| dealt.facing < rules.facings(dealt.kind))
    }

    /// Every move that can be made, with keys as quick as need be.
    pub fn choices(&self) -> Vec<Choice> {
        self.choices_under(self.motion(0))
    }

    /// The moves that do not top out; and of those, the ones that a person has time for, if any.
    pub fn sound_choices(&self) -> Vec<Choice> {
        let mut safe = self.choices();
        safe.retain(|&choice| !self.tops_out(choice));
        if self.person_motion() == self.motion(0) {
            return safe;
        }
        let timely = self.choices_under(self.person_motion());
        let rules = self.setup.rules();
        let is_timely = |choice: &Choice| {
            timely
                .iter()
                .any(|other| other.hold == choice.hold && other.placement.achieves(rules, choice.placement))
        };
        let preferred: Vec<_> = safe.iter().copied().filter(is_timely).collect();
        if preferred.is_empty() { safe } else { preferred }
    }

    pub fn outcome(&self, choice: Choice) -> AfterLock {
        AfterLock::of(self.setup.rules(), &self.board, choice.placement)
    }

    /// Whether the move ends the game, or leaves the next piece no room.
    pub fn tops_out(&self, choice: Choice) -> bool {
        let next = self.previews.get(usize::from(choice.hold && self.held.is_none()));
        is_fatal(&self.setup, &self.outcome(choice), next)
    }

    /// The keys for a move, after its Hold.
    pub fn route(&self, choice: Choice) -> Option<Route> {
        self.route_by(choice, Fewest::Steps)
    }

    /// See [`Fewest::PlainSteps`].
    pub(super) fn plain_route(&self, choice: Choice) -> Option<Route> {
        let down_locks =
            self.setup.mode().rules().gravity && self.setup.rules().locking == Locking::OnBlockedStep;
        self.route_by(choice, Fewest::PlainSteps { down_locks })
    }

    fn route_by(&self, choice: Choice, fewest: Fewest) -> Option<Route> {
        let surroundings = Surroundings {
            rules: self.setup.rules(),
            board: &self.board,
            motion: self.motion(0),
            half_turns: self.half_turns,
        };
        surroundings.route(self.start(choice.hold)?, choice.placement, fewest)
    }

    pub(super) fn person_motion(&self) -> Motion {
        self.motion(PERSON_KEY_TIME)
    }

    fn motion(&self, key_time: Ms) -> Motion {
        Motion::under_gravity(&self.setup, self.level, key_time)
    }

    fn choices_under(&self, motion: Motion) -> Vec<Choice> {
        let mut choices = Vec::new();
        for hold in [false, true] {
            let Some(start) = self.start(hold) else { continue };
            let found =
                placements_by(Turn::all(self.half_turns), self.setup.rules(), &self.board, start, motion);
            choices.extend(found.into_iter().map(|placement| Choice { hold, placement }));
        }
        choices
    }

    /// The piece to be steered, if there is one.
    fn start(&self, hold: bool) -> Option<Placement> {
        if !hold {
            return Some(Placement { piece: self.piece, spin: self.spin });
        }
        let dealt = self.held.or(self.previews.first().copied()).filter(|_| self.may_hold)?;
        self.setup.rules().enter(&self.board, dealt.kind, dealt.facing).map(Placement::plain)
    }
}

pub fn is_fatal(setup: &Setup, outcome: &AfterLock, next: Option<&Dealt>) -> bool {
    let rules = setup.rules();
    rules.tops_out(outcome.placement.piece, &outcome.board)
        || next.is_some_and(|next| rules.enter(&outcome.board, next.kind, next.facing).is_none())
}

/// Whether the board is one of the rule set, and the piece fits on it.
pub fn is_on_board(setup: &Setup, board: &Board, piece: Piece) -> bool {
    let (rules, empty) = (setup.rules(), setup.rules().empty_board());
    let is_near = |at: i8, size: u8| (-2..size as i8 + 2).contains(&at);
    (board.width, board.height) == (empty.width, empty.height)
        && board.stack_height() <= board.height
        && board.rows.iter().all(|&row| row <= board.full_row())
        && piece.facing < rules.facings(piece.kind)
        && is_near(piece.x, board.width)
        && is_near(piece.y, board.height)
        && rules.fits(board, piece)
}
