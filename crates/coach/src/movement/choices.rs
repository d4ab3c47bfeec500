//! The moves open to the player now.

use engine::{Counters, Locking, Ms, QueuedPiece, Setup, Spin, Turn};
use serde::{Deserialize, Serialize};

use super::{AfterLock, Fewest, Motion, Placement, Route, Surroundings, placements_by};
use crate::classic::TimedRoute;
use crate::protocol::{ClassicState, LivePosition, Techniques};

/// How long a practised person takes over a key.
const PERSON_KEY_TIME: Ms = 120;

/// One move: where the falling piece locks, or the piece that Hold brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub hold: bool,
    pub placement: Placement,
}

impl LivePosition {
    /// Every move that can be made, with keys as quick as need be.
    pub fn choices(&self) -> Vec<Choice> {
        self.choices_under(self.motion(0), true)
    }

    /// The moves that do not top out; and of those, the ones that a person has time for, if any.
    pub fn sound_choices(&self) -> Vec<Choice> {
        let mut safe = self.choices();
        safe.retain(|&choice| !self.tops_out(choice));
        if self.classic.is_some() || self.person_motion() == self.motion(0) {
            return safe;
        }
        let timely = self.choices_under(self.person_motion(), true);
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
        is_fatal(&self.setup, &self.outcome(choice), self.next_after(choice))
    }

    /// The piece that falls after the move, if it can be seen.
    pub(crate) fn next_after(&self, choice: Choice) -> Option<&QueuedPiece> {
        self.previews.get(usize::from(choice.hold && self.held.is_none()))
    }

    /// The next position, with its previews filled up from `later`. `None` at a top-out, or with no piece left.
    pub(crate) fn after(
        &self,
        choice: Choice,
        later: &mut impl Iterator<Item = QueuedPiece>,
    ) -> Option<Self> {
        let (rules, outcome) = (self.setup.rules(), self.outcome(choice));
        let (mut queue, mut held) = (self.previews.iter().copied().chain(later), self.held);
        if choice.hold && held.replace(QueuedPiece { kind: self.piece.kind, facing: 0, paint: 0 }).is_none() {
            queue.next();
        }
        let next = queue.next().filter(|_| !is_fatal(&self.setup, &outcome, None))?;
        Some(Self {
            board: outcome.board,
            piece: rules.enter(&outcome.board, next.kind, next.facing)?,
            spin: Spin::None,
            previews: queue.take(rules.previews).collect(),
            held,
            may_hold: rules.hold,
            back_to_back: if outcome.cleared > 0 { outcome.is_difficult() } else { self.back_to_back },
            combo: if outcome.cleared > 0 { self.combo + 1 } else { 0 },
            classic: self.classic.map(|it| {
                let das = self.timed_route(choice).map_or(it.counters.das, |route| route.das);
                ClassicState { counters: Counters::at_spawn(das), ..it.before_spawn() }
            }),
            ..*self
        })
    }

    /// The moves within `techniques` as the look-ahead sees them, with no search for their keys.
    pub fn quick_choices(&self, techniques: Techniques) -> Vec<Choice> {
        let fitted = |choice: Choice| {
            Some(Choice {
                placement: techniques.fit(self.setup.rules(), &self.board, choice.placement)?,
                ..choice
            })
        };
        self.choices_under(self.person_motion(), techniques.hold).into_iter().filter_map(fitted).collect()
    }

    /// The keys for a move, after its Hold.
    pub fn route(&self, choice: Choice) -> Option<Route> {
        self.route_with(choice, true)
    }

    /// The same, for a device that may have no `rotate_ccw`.
    pub(crate) fn route_with(&self, choice: Choice, rotate_ccw: bool) -> Option<Route> {
        self.route_by(choice, Fewest::Steps, rotate_ccw)
    }

    /// See [`Fewest::PlainSteps`].
    pub(crate) fn plain_route(&self, choice: Choice, rotate_ccw: bool) -> Option<Route> {
        let down_locks =
            self.setup.mode_rules().gravity && self.setup.rules().locking == Locking::OnBlockedStep;
        self.route_by(choice, Fewest::PlainSteps { down_locks }, rotate_ccw)
    }

    fn route_by(&self, choice: Choice, fewest: Fewest, rotate_ccw: bool) -> Option<Route> {
        if self.classic.is_some() {
            return self.timed_route(choice).map(|it| Route { keys: it.keys(), end: choice.placement });
        }
        let surroundings = Surroundings {
            rules: self.setup.rules(),
            board: &self.board,
            motion: self.motion(0),
            half_turns: self.half_turns,
        };
        surroundings.route_with(rotate_ccw, self.start(choice.hold)?, choice.placement, fewest)
    }

    pub(crate) fn person_motion(&self) -> Motion {
        self.motion(PERSON_KEY_TIME)
    }

    fn motion(&self, key_time: Ms) -> Motion {
        Motion::under_gravity(&self.setup, self.level, key_time)
    }

    fn choices_under(&self, motion: Motion, with_hold: bool) -> Vec<Choice> {
        if let Some(routes) = self.timed_routes() {
            return routes.iter().map(TimedRoute::choice).collect();
        }
        let mut choices = Vec::new();
        for hold in [false, true] {
            let Some(start) = self.start(hold).filter(|_| with_hold || !hold) else { continue };
            let found =
                placements_by(Turn::all(self.half_turns), self.setup.rules(), &self.board, start, motion);
            choices.extend(found.into_iter().map(|placement| Choice { hold, placement }));
        }
        choices
    }

    /// The piece to be steered, if there is one.
    pub(crate) fn start(&self, hold: bool) -> Option<Placement> {
        if !hold {
            return Some(Placement { piece: self.piece, spin: self.spin });
        }
        let dealt = self.held.or(self.previews.first().copied()).filter(|_| self.may_hold)?;
        self.setup.rules().enter(&self.board, dealt.kind, dealt.facing).map(Placement::plain)
    }
}

pub fn is_fatal(setup: &Setup, outcome: &AfterLock, next: Option<&QueuedPiece>) -> bool {
    let rules = setup.rules();
    rules.tops_out(outcome.placement.piece, &outcome.board)
        || next.is_some_and(|next| rules.enter(&outcome.board, next.kind, next.facing).is_none())
}
