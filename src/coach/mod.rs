//! The coach: where a piece can go, which place is best, and what a finished game could have done better.
//!
//! [`placements`] finds the moves, a [`Judge`] values them and [`Search`] looks ahead. The hint, the
//! review and the coach's own play are built on those three. `docs/coach.md` explains the methods.

mod choices;
mod facts;
mod features;
mod findings;
mod finesse;
mod hands;
mod hint;
mod judge;
mod means;
mod motion;
mod moves;
pub mod perfect;
mod placements;
mod player;
mod players;
pub mod protocol;
pub mod puzzle;
mod reasons;
pub mod research;
mod review;
mod route;
mod scoring;
mod sealed;
mod search;
mod setups;
mod strategy;
mod study;
mod survival;
pub mod versus;

pub use choices::Choice;
pub use features::Features;
pub use judge::{Assets, Judge};
pub use motion::{AfterLock, Motion, Placement, Stride};
pub use placements::{perft, placements, placements_by};
pub use player::Player;
pub use reasons::{merit, objection};
pub use route::{Fewest, Keystroke, Route, Surroundings};
pub use scoring::ScoreJudge;
pub use search::{Search, Verdict};
pub use survival::SurvivalJudge;

use crate::envelope;
use hint::Hinter;
use moves::Moves;
use players::Players;
use protocol::{Answer, Answered, Asked, Question, Sealed};
use review::Reviewer;
use strategy::{judge_for, plays_for_score};

/// Answers the page's questions. Its hint, its review and its games do not disturb each other.
#[derive(Default)]
pub struct Coach {
    hinter: Hinter,
    reviewer: Option<Reviewer>,
    players: Players,
    rung_player: versus::RungPlayer,
    student: study::Student,
}

impl Coach {
    pub fn answer(&mut self, question: Question) -> Answer {
        self.try_answer(question).unwrap_or(Answer::Refused)
    }

    /// The same, in the bytes that pass between the page and the worker: an [`Asked`] in, and an
    /// [`Answered`] out.
    pub fn answer_bytes(&mut self, asked: &[u8]) -> Vec<u8> {
        envelope::to_bytes(&match envelope::from_bytes(asked) {
            Some(Asked { id, question }) => Answered { id, answer: self.answer(question) },
            None => Answered { id: 0, answer: Answer::Refused },
        })
    }

    fn try_answer(&mut self, question: Question) -> Option<Answer> {
        match question {
            Question::Hint(position, keys) => {
                position.is_valid().then(|| Answer::Hint(self.hinter.advise(position, keys)))
            }
            Question::FewestKeys { setup, board, piece, spin, half_turns } => {
                let rules = choices::is_on_board(&setup, &board, piece).then(|| setup.rules())?;
                finesse::fewest_keys(rules, &board, Placement { piece, spin }, half_turns)
                    .map(Answer::FewestKeys)
            }
            Question::Finesse(run) => Moves::of(&run).map(finesse::finesse).map(Answer::Finesse),
            Question::Review(run) => {
                self.reviewer = Moves::of(&run).map(Reviewer::new);
                self.reviewer.as_ref().map(Reviewer::progress)
            }
            Question::ReviewMore => {
                let answer = self.reviewer.as_mut()?.go_on();
                self.reviewer.take_if(|_| matches!(answer, Answer::Reviewed(_)));
                Some(answer)
            }
            Question::Practice(attempt) => {
                Some(Answer::Practised(Sealed::new(&review::practice::judge(&attempt.open()?)?)))
            }
            Question::Play { setup, speed, from } => self.players.play(setup, speed, from),
            Question::Spar(run, rung) => self.rung_player.answer(&run, rung),
            Question::Show(asked) => {
                let (puzzle, plan) = asked.open()?;
                let puzzle = Some(puzzle).filter(|it| choices::is_playable(&it.sketch));
                let answer = puzzle.map(|it| it.solve_by(plan.as_ref(), puzzle::SHOW_BUDGET));
                Some(Answer::Shown(Sealed::new(&answer.unwrap_or(puzzle::PuzzleAnswer::Impossible))))
            }
            Question::Study(asked) => {
                Some(Answer::Studied(Sealed::new(&self.student.answer(asked.open()?)?)))
            }
        }
    }
}
