//! One position on the field, from its offer to its verdict.

use coach::protocol::{MadeMove, Objection};
use coach::puzzle::{GoalTracker, PuzzleMiss, PuzzleStep};
use engine::{Game, Garbage, Handling, Mode, Setup, Spin};
use profile::progress::Help;
use replay::Recording;
use round::{Against, PageTime, Round, Seat};

use super::demonstration::Demonstration;
use super::storage;
use super::task::Task;
use crate::app::Context;
use crate::input::Action;
use crate::text::Text;

const MOST_REWINDS: usize = 100;

pub struct Attempt {
    pub task: Task,
    pub stage: AttemptStage,
    pub round: Round,
    pub tracker: GoalTracker,
    pub was_retried: bool,
    pub was_shown: bool,
    /// As much of those two as is stored.
    pub help_noted: Help,
    /// In practice, whether the first try was good.
    pub first_try: Option<bool>,
    /// The way that a thumb has last moved the piece, while it stays down.
    pub dragged: Option<Action>,
    /// Until then a hard drop only runs on from the attempt.
    pub quiet_at: PageTime,
    seed: u32,
    /// As each piece came.
    earlier: Vec<(Game, GoalTracker)>,
}

pub enum AttemptStage {
    Offered,
    Playing,
    Paused,
    /// The worker has a move in practice.
    Judging(MadeMove),
    /// The worker is looking for something to show.
    Solving,
    Showing(Demonstration),
    /// There is nothing to show, for this reason.
    Stumped(Text),
    Solved(Reward),
    Failed(PuzzleMiss),
    /// In practice. `None`: the move was good.
    Judged(MadeMove, Option<Objection>),
}

#[derive(Clone, Copy)]
pub struct Reward {
    pub stars: u8,
    /// The stars of the whole course, if this has completed it.
    pub course_stars: Option<u32>,
    /// After the daily puzzle.
    pub streak: Option<u32>,
}

impl Attempt {
    pub fn new(task: Task, context: &mut Context) -> Self {
        let (handling, seed, now) = (context.handling(), context.host.random(), context.now);
        let help = storage::help_so_far(&task, context);
        let (round, tracker) =
            (round_of(game_of(&task, handling, seed), now), GoalTracker::new(&task.puzzle));
        Self {
            task,
            stage: AttemptStage::Offered,
            round,
            tracker,
            was_retried: help.was_tried,
            was_shown: help.was_shown,
            help_noted: Help::default(),
            first_try: None,
            dragged: None,
            quiet_at: 0,
            seed,
            earlier: Vec::new(),
        }
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    /// Starting over before anything has happened costs no star.
    pub fn retry(&mut self, handling: Handling, now: PageTime) {
        self.was_retried |= self.game().tally().pieces > 0;
        self.round = round_of(game_of(&self.task, handling, self.seed), now);
        (self.tracker, self.stage) = (GoalTracker::new(&self.task.puzzle), AttemptStage::Playing);
        self.earlier.clear();
    }

    /// Takes back the last piece that was placed.
    pub fn rewind(&mut self, now: PageTime) {
        let placed = self.game().tally().pieces;
        let Some(last) = self.earlier.iter().rposition(|(game, _)| game.tally().pieces < placed) else {
            return;
        };
        self.earlier.truncate(last + 1);
        let (game, tracker) = self.earlier[last].clone();
        (self.round, self.tracker, self.stage) = (round_of(game, now), tracker, AttemptStage::Playing);
        self.was_retried = true;
    }

    /// Remembers each piece as it comes, for a rewind.
    pub fn note_piece(&mut self) {
        let game = self.round.game();
        let is_new = self.earlier.last().is_none_or(|(last, _)| last.tally().pieces < game.tally().pieces);
        if is_new && game.piece().is_some() {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_REWINDS));
            self.earlier.push((game.clone(), self.tracker.clone()));
        }
    }

    pub fn show(&mut self, steps: Vec<PuzzleStep>, now: PageTime) {
        self.retry(Handling::DEFAULT, now);
        self.stage = AttemptStage::Showing(Demonstration::new(steps, self.game(), now));
        self.was_shown = true;
    }

    pub fn advance(&mut self, now: PageTime) {
        match &mut self.stage {
            AttemptStage::Showing(demonstration) => demonstration.advance(&mut self.round, now),
            _ => self.round.advance(now),
        }
    }

    pub fn deadline(&self, now: PageTime) -> Option<PageTime> {
        match &self.stage {
            AttemptStage::Showing(demonstration) => demonstration.deadline(self.game()),
            _ => self.round.next_deadline(now),
        }
    }

    /// The move that has just been made on the given position.
    pub fn made_move(&self) -> Option<MadeMove> {
        let (game, lock) = (self.game(), self.game().last_lock()?);
        let position = &self.task.puzzle.position;
        let is_other = position.queue.first().is_some_and(|it| it.kind != lock.piece.kind);
        let hold = is_other || position.held.is_none() && game.held_piece().is_some();
        Some(MadeMove { hold, piece: lock.piece, spin: lock.clear.spin })
    }

    /// Any move will do to learn the coach's own.
    pub fn plain_drop(&self) -> Option<MadeMove> {
        let game = game_of(&self.task, Handling::DEFAULT, self.seed);
        Some(MadeMove {
            hold: false,
            piece: game.rules().landing(game.board(), game.piece()?),
            spin: Spin::None,
        })
    }

    /// Whether the keys belong to the field.
    pub fn is_in_motion(&self) -> bool {
        match &self.stage {
            AttemptStage::Showing(demonstration) => !demonstration.is_over(),
            stage => matches!(stage, AttemptStage::Playing),
        }
    }

    /// Whether a key would start it, or end its pause.
    pub fn is_waiting(&self) -> bool {
        matches!(self.stage, AttemptStage::Offered | AttemptStage::Paused)
    }

    pub fn awaits_coach(&self) -> bool {
        matches!(self.stage, AttemptStage::Judging(_) | AttemptStage::Solving)
    }

    pub fn is_success(&self) -> bool {
        matches!(self.stage, AttemptStage::Solved(_) | AttemptStage::Judged(_, None))
    }
}

/// Practice shows only the pieces that the player saw.
fn game_of(task: &Task, handling: Handling, seed: u32) -> Game {
    let position = &task.puzzle.position;
    let setup = Setup::new(position.rule_set, Mode::Zen, seed).with_handling(handling);
    let Some(deck) = task.deck() else { return task.puzzle.game(handling, seed) };
    let (.., carried) = deck.current().card.played_with();
    Game::of_position(setup, position, false, Garbage::new(carried.waiting.into()))
}

fn round_of(game: Game, now: PageTime) -> Round {
    let mut round = Round::new(Seat::of_player(Recording::of_given(game)), Against::Nobody);
    round.resume(now);
    round.release_all();
    round.take_events(0);
    round
}
