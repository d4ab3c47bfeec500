//! The page's side of the talk with the coach, which runs in a worker and is loaded by the first question.

use super::questions::{CoachLost, Questions, Topic};
use super::{Activity, Dialog, Effect, Notices};
use crate::coach::protocol::{Advice, Answer, DeviceKeys, Position, Question};
use crate::engine::{Board, Events, Game, Kicks};
use crate::round::Seat;
use crate::text;

#[derive(Debug, Default)]
pub struct Coaching {
    questions: Questions,
    /// After a failure the coach's seats wait until the player does something that needs them.
    is_lost: bool,
    hint: Hint,
    finesse: LiveFinesse,
}

#[derive(Debug, Default)]
struct Hint {
    is_on: bool,
    position: Option<Position>,
    /// `Some(None)`: there is no safe move.
    advice: Option<Option<Advice>>,
}

#[derive(Debug, Default)]
struct LiveFinesse {
    /// The board that the falling piece came into.
    board_before_lock: Option<Board>,
    keys_used: u32,
    /// For the last piece: the keys that it took, and the fewest that it could have.
    verdict: Option<(u32, u32)>,
}

impl Coaching {
    pub fn is_hinting(&self) -> bool {
        self.hint.is_on
    }

    /// For the player's own game, while that is on the screen. `Some(None)`: there is no safe move.
    pub fn advice(&self) -> Option<Option<&Advice>> {
        self.hint.advice.as_ref().map(Option::as_ref)
    }

    pub fn piece_finesse(&self) -> Option<(u32, u32)> {
        self.finesse.verdict
    }

    pub(super) fn set_hinting(&mut self, is_on: bool) {
        self.hint.is_on = is_on;
    }

    pub(super) fn try_again(&mut self) {
        self.is_lost = false;
    }

    pub(super) fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// Asks only to learn whether the coach answers.
    pub(super) fn call(&mut self, question: Question) {
        self.try_again();
        self.questions.ask(Topic::Call, question);
    }

    pub(super) fn is_calling(&self) -> bool {
        self.questions.is_open(Topic::Call)
    }

    /// Forgets what belonged to the game before.
    pub(super) fn start_afresh(&mut self) {
        for topic in [Topic::Hint, Topic::PieceFinesse, Topic::RunFinesse] {
            self.questions.drop_topic(topic);
        }
        (self.is_lost, self.hint, self.finesse) = Default::default();
    }

    pub(super) fn ask_for_review(&mut self, run_text: String) {
        self.questions.ask(Topic::Review, Question::Review(run_text));
    }

    pub(super) fn cancel_review(&mut self) {
        self.questions.drop_topic(Topic::Review);
    }

    pub(super) fn ask_for_finesse(&mut self, seat: &Seat) {
        if seat.game().rules().kicks == Kicks::Srs && seat.game().tally().pieces > 0 {
            self.questions.ask(Topic::RunFinesse, Question::Finesse(seat.run().encode()));
        }
    }

    pub(super) fn follow_finesse(&mut self, game: &Game, events: Events, is_wanted: bool) {
        if !is_wanted || game.rules().kicks != Kicks::Srs {
            self.finesse = LiveFinesse::default();
            return;
        }
        let before = self.finesse.board_before_lock.replace(*game.board());
        if let Some((board, lock)) = before.zip(game.last_lock()).filter(|_| events.locked) {
            self.finesse.keys_used = lock.steering_keys;
            let question = Question::FewestKeys {
                setup: *game.setup(),
                board,
                piece: lock.piece,
                spin: lock.clear.spin,
                half_turns: game.has_half_turned(),
            };
            self.questions.ask(Topic::PieceFinesse, question);
        }
    }

    /// Asks whatever the present state leaves open.
    pub(super) fn consult(&mut self, activity: &mut Activity, effects: &mut Vec<Effect>) {
        let position = match activity {
            Activity::Playing(round) if self.hint.is_on => Position::of(round.game()),
            _ => None,
        };
        self.follow_position(position);
        for round in activity.rounds_mut().into_iter().filter(|_| !self.is_lost) {
            for (index, seat) in round.seats().iter().enumerate() {
                let topic = Topic::Play(seat.run().id);
                if !self.questions.is_open(topic)
                    && let Some(question) = round.question_for_coach(index)
                {
                    self.questions.ask(topic, question);
                }
            }
        }
        self.questions.send(effects);
    }

    pub(super) fn hear(
        &mut self,
        bytes: &[u8],
        activity: &mut Activity,
        dialog: &mut Option<Dialog>,
    ) -> Result<(), CoachLost> {
        self.questions.receive(bytes)?.map_or(Ok(()), |heard| self.apply(heard, activity, dialog))
    }

    pub(super) fn lose(&mut self, dialog: &mut Option<Dialog>, notices: &mut Notices) {
        if self.questions.give_up() {
            notices.tell(text::COACH_FAILED);
        }
        self.start_afresh();
        self.is_lost = true;
        dialog.take_if(|dialog| matches!(dialog, Dialog::Review(reviewing) if reviewing.review.is_none()));
    }

    fn apply(
        &mut self,
        heard: (Topic, Answer),
        activity: &mut Activity,
        dialog: &mut Option<Dialog>,
    ) -> Result<(), CoachLost> {
        match (heard, dialog) {
            ((_, Answer::Hint(advice)), _) => self.hint.advice = Some(advice),
            ((_, Answer::FewestKeys(fewest)), _) => {
                self.finesse.verdict = Some((self.finesse.keys_used, fewest.min(self.finesse.keys_used)));
            }
            ((_, Answer::Finesse(finesse)), _) => {
                if let Activity::Result(finished) = activity.own_mut() {
                    finished.finesse = Some(finesse);
                }
            }
            ((_, Answer::Reviewing { done, total }), Some(Dialog::Review(reviewing))) => {
                reviewing.percent = done * 100 / total.max(1);
                self.questions.ask(Topic::Review, Question::ReviewMore);
            }
            ((_, Answer::Reviewed(review)), Some(Dialog::Review(reviewing))) => {
                reviewing.review = Some(review.open().ok_or(CoachLost)?)
            }
            ((Topic::Play(id), Answer::Played { inputs, stop, digest }), _) => {
                for round in activity.rounds_mut() {
                    round.extend_coach_seat(id, &inputs, stop, digest).map_err(|_| CoachLost)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Advice holds while its piece moves, and is asked for again so that its keys stay right.
    fn follow_position(&mut self, position: Option<Position>) {
        let is_same_turn = |(old, new): (&Position, &Position)| {
            old.board == new.board && old.may_hold == new.may_hold && old.piece.kind == new.piece.kind
        };
        if !self.hint.position.as_ref().zip(position.as_ref()).is_some_and(is_same_turn) {
            (self.hint.position, self.hint.advice) = (None, None);
            self.questions.drop_topic(Topic::Hint);
        }
        if position != self.hint.position && !self.questions.is_open(Topic::Hint) {
            self.hint.position.clone_from(&position);
            position.into_iter().for_each(|position| {
                self.questions.ask(Topic::Hint, Question::Hint(position, DeviceKeys::ALL))
            });
        }
    }
}
