//! The page's side of the talk with the coach, which runs in a worker and is loaded by the first question.

use super::{AppState, Dialog, Effect, Phase, Reel, Setting};
use crate::coach::protocol::{Advice, Answer, Answered, Asked, Finesse, Position, Question, Review, Speed};
use crate::engine::{Board, Kicks, Setup};
use crate::envelope::{from_bytes, to_bytes};
use crate::replay::{Marks, Recording, Run, Timeline};
use crate::text;

/// The viewer's own speeds do the rest.
pub(super) const DEMO_SPEED: Speed = Speed::Steady;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Hint,
    PieceFinesse,
    RunFinesse,
    Review,
    Play,
    /// Its answer is no longer wanted.
    Dropped,
}

impl Topic {
    /// Whether the player is waiting for it. Finesse is an extra, and is left out without a word.
    fn is_awaited(self) -> bool {
        matches!(self, Topic::Hint | Topic::Review | Topic::Play)
    }
}

#[derive(Debug, Default)]
pub struct Coaching {
    /// The questions that await their answers, which come in order.
    asked: Vec<Topic>,
    pub hinting: bool,
    hinted_position: Option<Position>,
    /// `Some(None)`: there is no safe move.
    pub advice: Option<Option<Advice>>,
    /// The board that the falling piece came into, kept for judging its keys.
    board_before_lock: Option<Board>,
    /// The keys that the last piece took, and the fewest that it could have.
    pub piece_finesse: Option<(u32, u32)>,
    pub run_finesse: Option<Finesse>,
}

pub struct Reviewing {
    pub run: Run,
    pub origin: Marks,
    pub percent: u32,
    pub review: Option<Review>,
}

impl Coaching {
    /// Forgets what belonged to the game before.
    pub fn start_afresh(&mut self) {
        for topic in [Topic::Hint, Topic::PieceFinesse, Topic::RunFinesse] {
            self.drop_topic(topic);
        }
        *self = Self { asked: std::mem::take(&mut self.asked), ..Self::default() };
    }

    pub fn cancel_review(&mut self) {
        self.drop_topic(Topic::Review);
    }

    fn drop_topic(&mut self, topic: Topic) {
        for asked in self.asked.iter_mut().filter(|asked| **asked == topic) {
            *asked = Topic::Dropped;
        }
    }
}

impl AppState {
    fn ask(&mut self, topic: Topic, question: &Question) {
        self.coaching.asked.push(topic);
        self.effects.push(Effect::Ask(to_bytes(&Asked { id: 1, question: question.clone() })));
    }

    pub(super) fn toggle_hint(&mut self) {
        self.coaching.hinting ^= true;
        if let Some(play) = &mut self.play {
            play.mark(Marks::HINTED);
            self.unsaved = true;
            self.effects.push(Effect::SaveSoon);
        }
    }

    /// Asks whatever the present state leaves open.
    pub(super) fn consult_coach(&mut self) {
        let game = self.game_in_progress().filter(|_| self.coaching.hinting).map(Recording::game);
        let position = game.and_then(Position::of);
        let same_turn = |(old, new): (&Position, &Position)| {
            old.board == new.board && old.may_hold == new.may_hold && old.piece.kind == new.piece.kind
        };
        if !self.coaching.hinted_position.as_ref().zip(position.as_ref()).is_some_and(same_turn) {
            (self.coaching.hinted_position, self.coaching.advice) = (None, None);
            self.coaching.drop_topic(Topic::Hint);
        }
        if position != self.coaching.hinted_position && !self.coaching.asked.contains(&Topic::Hint) {
            self.coaching.hinted_position.clone_from(&position);
            if let Some(position) = position {
                self.ask(Topic::Hint, &Question::Hint(position));
            }
        }
        let wanted = self.coach_reel().filter(|reel| reel.wants_more());
        if let Some((setup, speed, from)) =
            wanted.map(|reel| (*reel.game().setup(), reel.speed, reel.length()))
            && !self.coaching.asked.contains(&Topic::Play)
        {
            self.ask(Topic::Play, &Question::Play { setup, speed, from });
        }
    }

    pub(super) fn follow_finesse(&mut self, locked: bool) {
        let Some(game) = self.play.as_ref().map(Recording::game) else { return };
        if !self.settings.is_on(Setting::LiveFinesse) || game.rules().kicks != Kicks::Srs {
            (self.coaching.board_before_lock, self.coaching.piece_finesse) = (None, None);
            return;
        }
        let before = self.coaching.board_before_lock.replace(*game.board());
        if let (true, Some(board), Some(lock)) = (locked, before, game.last_lock()) {
            let question = Question::FewestKeys {
                setup: *game.setup(),
                board,
                piece: lock.piece,
                spin: lock.clear.spin,
            };
            self.coaching.drop_topic(Topic::PieceFinesse);
            self.ask(Topic::PieceFinesse, &question);
        }
    }

    pub(super) fn ask_for_finesse(&mut self) {
        if let Some(play) = &self.play
            && play.game().rules().kicks == Kicks::Srs
            && play.game().tally().pieces > 0
        {
            self.ask(Topic::RunFinesse, &Question::Finesse(play.run().encode()));
        }
    }

    pub(super) fn review(&mut self, run: Run) {
        let (question, origin) =
            (Question::Review(run.encode()), self.viewer.as_ref().map(|viewer| viewer.origin));
        let reviewing = Reviewing { run, origin: origin.unwrap_or_default(), percent: 0, review: None };
        self.open(Dialog::Review(Box::new(reviewing)));
        self.ask(Topic::Review, &question);
    }

    pub(super) fn try_again(&mut self, pieces: u32) {
        if let Some(Dialog::Review(reviewing)) = &self.dialog {
            let marks = reviewing.origin | Marks::TAKEN_OVER;
            let branch =
                Timeline::new(reviewing.run.clone()).branch_at_piece(pieces, self.host.random(), marks);
            self.play_on(branch);
        }
    }

    pub(super) fn watch_coach(&mut self) {
        let setup = self.chosen_setup(None);
        let reel = self.start_coach(setup, DEMO_SPEED);
        self.watch(reel, Marks::default(), text::BAD_REPLAY);
    }

    /// The coach plays one game at a time, so any other of its games stops where it is.
    pub(super) fn start_coach(&mut self, setup: Setup, speed: Speed) -> Reel {
        self.stop_coach();
        self.ask(Topic::Play, &Question::Play { setup, speed, from: 0 });
        Reel::of_coach(self.host.random(), setup, speed)
    }

    fn stop_coach(&mut self) {
        self.coaching.drop_topic(Topic::Play);
        if let Some(reel) = self.coach_reel() {
            reel.growing = false;
        }
    }

    fn coach_reel(&mut self) -> Option<&mut Reel> {
        let reels = [self.viewer.as_mut().map(|it| &mut it.reel), self.rival.as_mut()];
        reels.into_iter().flatten().find(|reel| reel.growing)
    }

    pub(super) fn hear_coach(&mut self, answer: Option<&[u8]>) {
        let (Some(Answered { answer, .. }), Some(&topic)) =
            (answer.and_then(from_bytes), self.coaching.asked.first())
        else {
            return self.lose_coach();
        };
        if answer == Answer::Refused && topic.is_awaited() {
            return self.lose_coach();
        }
        if self.coaching.asked.remove(0) == Topic::Dropped {
            return;
        }
        match (answer, &mut self.dialog) {
            (Answer::Hint(advice), _) => self.coaching.advice = Some(advice),
            (Answer::FewestKeys(fewest), _) => {
                let used = self
                    .play
                    .as_ref()
                    .and_then(|play| play.game().last_lock())
                    .map(|lock| lock.steering_keys);
                self.coaching.piece_finesse = used.map(|used| (used, fewest.min(used)));
            }
            (Answer::Finesse(finesse), _) if self.phase != Phase::Fall => {
                self.coaching.run_finesse = Some(finesse)
            }
            (Answer::Reviewing { done, total }, Some(Dialog::Review(reviewing))) => {
                reviewing.percent = done * 100 / total.max(1);
                self.ask(Topic::Review, &Question::ReviewMore);
            }
            (Answer::Reviewed(review), Some(Dialog::Review(reviewing))) => reviewing.review = Some(review),
            (Answer::Played { inputs, stop, digest }, _) => {
                if let Some(Err(fault)) = self.coach_reel().map(|reel| reel.extend(&inputs, stop, digest)) {
                    self.notices.blame(text::BAD_REPLAY, fault);
                }
            }
            _ => {}
        }
    }

    fn lose_coach(&mut self) {
        if self.coaching.asked.iter().any(|topic| topic.is_awaited()) {
            self.notices.tell(text::COACH_FAILED);
        }
        self.stop_coach();
        self.coaching = Coaching::default();
        self.effects.push(Effect::StopCoach);
        if matches!(self.dialog, Some(Dialog::Review(_))) {
            self.close_dialog();
        }
    }
}
