//! The coach: where a piece can go, which place is best, and what a finished game could have done better.
//!
//! Start at [`Coach`], which answers the questions of [`protocol`]. It runs in a worker, so it must never
//! know about the page, storage or the time of day. Its searches are bounded by work instead of by a clock.
//!
//! ```
//! use coach::Coach;
//! use coach::protocol::{Answer, DeviceKeys, LivePosition, Question};
//! use engine::{Button, Game, Mode, RuleSet, Setup};
//!
//! let game = Game::new(Setup::new(RuleSet::Handheld, Mode::Marathon, 2026));
//! let keys = DeviceKeys { rotate_ccw: true, half_turn: false, hold: false };
//! let question = Question::Hint(LivePosition::of(&game).unwrap(), keys);
//!
//! // A hint gives a place for the falling piece, and the keys that take it there.
//! let Answer::Hint(Some(advice)) = Coach::default().answer(question) else { panic!("no hint") };
//! assert_eq!(advice.piece.kind, game.piece().unwrap().kind);
//! assert_eq!(advice.keys.last(), Some(&(Button::HardDrop, 1)));
//! ```
//!
//! `docs/reference/coach.md` explains the methods. The `checks` module refuses a question that no game could lead to,
//! and most answers rest on these modules:
//!
//! | module | job |
//! |---|---|
//! | `movement` | where a piece can go, and by which keys |
//! | `evaluation` | what a move and a stack are worth |
//! | `search` | the best move, by looking ahead |
//! | `reasons` | why one move is better than another |
//!
//! Each of the rest answers its own questions:
//!
//! | module | job |
//! |---|---|
//! | `hint` | advice for the falling piece |
//! | `review` | a game's mistakes, its finesse, and practice on them |
//! | `play` | the coach's own game, for a demo or a race |
//! | [`versus`] | the opponent in a match, with an evaluation and a search of its own |
//! | [`classic`] | what a player's hands can reach under Classic's rules, and the best of it |
//! | [`puzzle`] | judging, solving and making puzzles |
//! | [`perfect`] | perfect clears |

mod checks;
pub mod classic;
mod evaluation;
mod hint;
mod movement;
pub mod perfect;
mod play;
pub mod protocol;
pub mod puzzle;
mod reasons;
mod review;
mod search;
mod trial;
pub mod versus;
mod weights;

use encoding::envelope;
pub use evaluation::{Assets, Features, Judge, ScoreJudge, SurvivalJudge, research};
use hint::Hinter;
pub use movement::{
    AfterLock, Choice, Fewest, Keystroke, Motion, Placement, Route, Stride, Surroundings, perft, placements,
    placements_by,
};
pub use play::Player;
use play::Players;
use protocol::{Answer, Answered, Asked, PlayStyle, Question, Sealed};
pub use reasons::{merit, objection};
pub use review::finesse::{fewest_keys, shortest_keys, steering};
pub use review::{Move, MoveOrigin};
use review::{Reviewer, RunMoves, Weigher, finesse};
pub use search::{Search, Verdict};

/// Answers the page's questions. Its hint, its review and its games do not disturb each other.
#[derive(Default)]
pub struct Coach {
    hinter: Hinter,
    reviewer: Option<Reviewer>,
    players: Players,
    bot_player: versus::BotPlayer,
    clear_study: perfect::ClearStudy,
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

    fn review_more(&mut self) -> Option<Answer> {
        let answer = self.reviewer.as_mut()?.go_on();
        self.reviewer.take_if(|_| matches!(answer, Answer::Reviewed(_)));
        Some(answer)
    }

    fn try_answer(&mut self, question: Question) -> Option<Answer> {
        match question {
            Question::Hint(position, keys) => {
                position.is_valid().then(|| Answer::Hint(self.hinter.advise(position, keys)))
            }
            Question::Finesse(run) => RunMoves::of(&run).map(finesse::finesse).map(Answer::Finesse),
            Question::Review(run, style) => {
                self.reviewer = RunMoves::of(&run).map(|moves| Reviewer::new(moves, style));
                self.review_more()
            }
            Question::ReviewMoves(moves) => {
                let is_in_order = |(index, it): (u32, &Move)| it.index == index && it.is_valid();
                let moves = moves.open().filter(|moves| (0..).zip(moves).all(is_in_order));
                self.reviewer = moves.map(|moves| Reviewer::new(moves.into_iter(), PlayStyle::default()));
                self.review_more()
            }
            Question::ReviewMore => self.review_more(),
            Question::Lines(asked) => {
                let (played, techniques) = asked.open().filter(|(played, _)| played.is_valid())?;
                let lines = Weigher::new(&played.position.setup, techniques).lines(&played);
                Some(Answer::Lines(Sealed::new(&lines)))
            }
            Question::Practice(attempt) => {
                Some(Answer::Practised(Sealed::new(&review::practice::judge(&attempt.open()?)?)))
            }
            Question::Play { setup, speed, from } => self.players.play(setup, speed, from),
            Question::Spar(run, bot_level) => self.bot_player.answer(&run, bot_level),
            Question::Show(asked) => {
                let (puzzle, plan) = asked.open()?;
                let puzzle = Some(puzzle).filter(|it| checks::is_playable(&it.position));
                let answer = puzzle.map(|it| it.solve_by(plan.as_ref(), puzzle::SHOW_BUDGET));
                Some(Answer::Shown(Sealed::new(&answer.unwrap_or(puzzle::PuzzleAnswer::Impossible))))
            }
            Question::Study(asked) => {
                Some(Answer::Studied(Sealed::new(&self.clear_study.answer(asked.open()?)?)))
            }
        }
    }
}
