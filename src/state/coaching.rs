//! What the page holds of its talk with the coach. The talk itself is in `consulting.rs`, which loads later.

use super::questions::{Questions, Topic};
use super::{AppState, Dialog};
use crate::text;
use coach::protocol::{Advice, Position, Question};
use engine::Board;
use round::Seat;

#[derive(Debug, Default)]
pub struct Coaching {
    /// Asks whatever the state leaves open, after every request.
    pub(super) consult: Option<fn(&mut AppState)>,
    pub(super) questions: Questions,
    /// After a failure the coach's seats wait until the player does something that needs them.
    pub(super) is_lost: bool,
    pub(super) is_to_warm_up: bool,
    /// The coach that the player has asked to race. The race starts once it has answered.
    pub(super) awaited_rival: Option<Seat>,
    pub(super) of_game: GameCoaching,
}

/// What belongs to one game.
#[derive(Debug, Default)]
pub(super) struct GameCoaching {
    pub is_hinting: bool,
    pub position: Option<Position>,
    /// `Some(None)`: there is no safe move.
    pub advice: Option<Option<Advice>>,
    /// The number of the falling piece, and the board that it came into.
    pub before_lock: Option<(u32, Board)>,
    pub keys_used: u32,
    /// For the last piece: the keys that it took, and the fewest that it could have.
    pub finesse: Option<(u32, u32)>,
    pub has_asked_for_result: bool,
    pub words: Option<String>,
    pub remark: String,
}

impl Coaching {
    pub fn is_hinting(&self) -> bool {
        self.of_game.is_hinting
    }

    /// For the player's own game, while that is on the screen. `Some(None)`: there is no safe move.
    pub fn advice(&self) -> Option<Option<&Advice>> {
        self.of_game.advice.as_ref().map(Option::as_ref)
    }

    pub fn piece_finesse(&self) -> Option<(u32, u32)> {
        self.of_game.finesse
    }

    /// What the coach has to say of the game in progress.
    pub fn words(&self) -> Option<&str> {
        self.of_game.words.as_deref()
    }

    /// What goes with a hint's keys; empty without one.
    pub fn remark(&self) -> &str {
        &self.of_game.remark
    }

    pub(super) fn set_hinting(&mut self, is_on: bool) {
        self.of_game.is_hinting = is_on;
        self.is_lost &= !is_on;
    }

    pub(super) fn try_again(&mut self) {
        self.is_lost = false;
    }

    pub fn is_awaited_for_race(&self) -> bool {
        self.awaited_rival.is_some()
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// Asks only to learn whether the coach answers.
    pub(super) fn call(&mut self, question: Question) {
        self.ask(Topic::Call, question);
    }

    pub(super) fn is_calling(&self) -> bool {
        self.questions.is_open(Topic::Call)
    }

    /// Forgets what belonged to the game before.
    pub(super) fn start_afresh(&mut self) {
        for topic in [Topic::Hint, Topic::PieceFinesse, Topic::RunFinesse, Topic::Venue] {
            self.questions.drop_topic(topic);
        }
        (self.is_lost, self.of_game) = Default::default();
    }

    /// The venue hears the answer, unless it has asked something else or cancelled by then.
    pub(super) fn ask_for_venue(&mut self, question: Question) {
        self.ask(Topic::Venue, question);
    }

    pub(super) fn cancel_for_venue(&mut self) {
        self.questions.drop_topic(Topic::Venue);
    }

    pub(super) fn ask_for_review(&mut self, run_text: String) {
        self.ask(Topic::Review, Question::Review(run_text));
    }

    pub(super) fn cancel_review(&mut self) {
        self.questions.drop_topic(Topic::Review);
    }

    fn ask(&mut self, topic: Topic, question: Question) {
        self.try_again();
        self.questions.ask(topic, question);
    }
}

/// Whether the player is waiting for the coach, and the code that talks to it has yet to come.
pub fn awaits_consulting(state: &AppState) -> bool {
    let coaching = &state.coaching;
    let has_seat = |seats: &[Seat]| seats.iter().any(|seat| seat.coach_speed().is_some());
    let plays = state
        .activity
        .round()
        .is_some_and(|round| has_seat(round.seats()) || round.is_match() && !round.has_second_player());
    coaching.consult.is_none()
        && !coaching.is_lost
        && (plays || coaching.is_hinting() || coaching.questions.is_awaited())
}

/// The worker, or the code that talks to it, has failed.
pub(super) fn lose(state: &mut AppState) {
    if awaits_consulting(state) || state.coaching.questions.is_awaited() {
        state.notices.tell(text::COACH_FAILED);
    }
    state.coaching.questions.give_up();
    state.coaching.start_afresh();
    state.coaching.is_lost = true;
    state.coaching.awaited_rival = None;
    state.coaching.of_game.has_asked_for_result = true;
    state.dialog.take_if(|dialog| matches!(dialog, Dialog::Review(reviewing) if reviewing.review.is_none()));
}
