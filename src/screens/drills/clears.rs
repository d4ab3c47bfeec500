//! Perfect clears, one after another. After each piece the coach looks whether one is still possible.
//!
//! Not every player has Rotate 180, so no deal and no shown solution needs it. But a try goes on for as long as
//! Rotate 180 could finish it.

use std::collections::VecDeque;

use coach::perfect::{ClearReport, StudyAnswer, StudyQuestion, Unsearchable};
use coach::protocol::{Answer, MadeMove, Question, Sealed};
use drills::Opener;
use engine::{Cell, Game, Pattern, Position, Random, Tetromino};
use profile::identity;

use super::drill::{Drill, Next, Remark, Verdict};
use crate::app::Context;
use crate::app::game::practice_setup;
use crate::text::{self, Lang};

pub const NAME: &str = "clears";
/// Those that fill four rows, and one for Hold.
const PIECES: usize = 11;
/// So many queues in a row with no clear, and the pattern is taken to have none.
const MOST_REDEALS: u32 = 300;

/// A board from the editor, and the pattern of its queues.
pub struct GivenBoard {
    pub position: Position,
    pub pattern: Pattern,
}

#[derive(Default)]
pub struct ClearDrill {
    /// Without one, it is bags on an empty field, and one clear leads on to the next.
    given: Option<GivenBoard>,
    /// The pieces that the game had locked when this try began.
    first_piece: u32,
    is_begun: bool,
    /// The game as each piece came, for those that the coach has yet to look at.
    unchecked: VecDeque<Game>,
    /// The first of those has no clear without Rotate 180, and the coach is looking for one with it.
    tries_half_turns: bool,
    /// The last one that still had a clear without Rotate 180, and its steps.
    possible: Option<(Game, Vec<MadeMove>)>,
    /// The piece that was played in that one, if it left no such clear.
    spoilt_by: Option<Tetromino>,
    /// Those steps are on the field.
    is_showing: bool,
    /// The player has seen a solution of this try.
    was_shown: bool,
    redeals: u32,
}

impl ClearDrill {
    pub fn new(given: Option<GivenBoard>) -> Self {
        Self { given, ..Self::default() }
    }

    fn begin(&mut self, game: &Game, context: &mut Context) {
        (self.first_piece, self.was_shown, self.possible) = (game.tally().pieces, false, None);
        self.go_on_from(game, context);
    }

    fn go_on_from(&mut self, game: &Game, context: &mut Context) {
        (self.is_begun, self.is_showing, self.unchecked) = (false, false, [game.clone()].into());
        (self.tries_half_turns, self.spoilt_by) = (false, None);
        self.ask(context);
    }

    /// The coach is told the pieces that will really come, and just enough of them for this clear.
    fn ask(&self, context: &mut Context) {
        let Some(game) = self.unchecked.front() else { return };
        let gone =
            (game.tally().pieces - self.first_piece) as usize + usize::from(game.held_piece().is_some());
        let coming = game.falling_dealt().into_iter().chain(game.coming().filter(|_| game.end().is_none()));
        let position =
            Position { queue: coming.take(PIECES.saturating_sub(gone)).collect(), ..Position::of(game) };
        let question =
            if self.tries_half_turns { StudyQuestion::StepsWithHalfTurns } else { StudyQuestion::Steps };
        context.ask_coach(Question::Study(Sealed::new(&question(position))));
    }

    fn without_clear(&mut self, answer: StudyAnswer) -> Option<Verdict> {
        self.unchecked.drain(..).next()?;
        let Some((game, steps)) = &self.possible else {
            // It had none from the start, which is no fault of the player's.
            self.redeals += 1;
            let (remark, next) = match answer {
                Err(cause @ (Unsearchable::TooHigh { .. } | Unsearchable::TooFewPieces { .. })) => {
                    (Some(Remark::Unsearchable(cause)), Next::Stop)
                }
                _ if self.redeals >= MOST_REDEALS => (Some(Remark::NeverClears), Next::Stop),
                _ => {
                    ((self.is_begun || self.first_piece > 0).then_some(Remark::NoClearWithThese), Next::Deal)
                }
            };
            return Some(Verdict { is_success: None, remark, next });
        };
        let order = steps.iter().map(|step| step.piece.kind).collect();
        let (remark, next) = (Remark::Spoilt(self.spoilt_by?, order), Next::Study(game.clone().into()));
        (self.is_showing, self.is_begun) = (true, false);
        let counts = !std::mem::replace(&mut self.was_shown, true);
        Some(Verdict { is_success: counts.then_some(false), remark: Some(remark), next })
    }
}

impl Drill for ClearDrill {
    fn score_name(&self) -> String {
        let Some(GivenBoard { position, pattern }) = &self.given else { return NAME.into() };
        let content = position.board.rows.into_iter().map(u32::from);
        format!("{NAME}-{}", identity(0, content.chain(pattern.to_string().bytes().map(u32::from))))
    }

    fn title(&self, lang: Lang) -> String {
        lang.say(text::PERFECT_CLEARS).into()
    }

    fn goal(&self, lang: Lang) -> String {
        match &self.given {
            Some(given) => lang.fill(text::GIVEN_CLEAR_GOAL, &[&given.pattern.to_string()]),
            None => lang.say(text::CLEARS_GOAL).into(),
        }
    }

    fn deal(&mut self, context: &mut Context) -> Game {
        let setup = practice_setup(true, context);
        let mut game = match &self.given {
            Some(GivenBoard { position, pattern }) => {
                let dealt = pattern.deal(&mut Random::new(setup.seed(), 0)).into_iter().take(PIECES);
                let queue = dealt.map(|kind| position.dealt(kind)).collect();
                Game::of_position(setup, &Position { queue, ..position.clone() }, false, None)
            }
            None => Game::new(setup),
        };
        game.advance_to(setup.mode().lead_in());
        self.begin(&game, context);
        game
    }

    fn judge(&mut self, game: &Game, _: u32, context: &mut Context) -> Option<Verdict> {
        if !game.last_lock()?.clear.perfect {
            self.is_begun = true;
            self.unchecked.push_back(game.clone());
            (self.unchecked.len() == 1).then(|| self.ask(context));
            return None;
        }
        let is_success = (!self.was_shown).then_some(true);
        if self.given.is_some() {
            return Some(Verdict { is_success, remark: Some(Remark::Cleared), next: Next::Deal });
        }
        self.begin(game, context);
        Some(Verdict { is_success, remark: Some(Remark::Cleared), next: Next::PlayOn })
    }

    fn hear(&mut self, answer: &Answer, context: &mut Context) -> Option<Verdict> {
        let Answer::Studied(sealed) = answer else { return None };
        match sealed.open()? {
            Ok(ClearReport::Searching { .. }) => {
                context.ask_coach(Question::Study(Sealed::new(&StudyQuestion::More)))
            }
            Ok(ClearReport::Steps(steps)) => {
                let game = self.unchecked.pop_front()?;
                if !std::mem::take(&mut self.tries_half_turns) {
                    (self.possible, self.spoilt_by, self.redeals) = (Some((game, steps)), None, 0);
                }
                self.ask(context);
            }
            _ if self.possible.is_some() && !self.tries_half_turns => {
                self.spoilt_by.get_or_insert(self.unchecked.front()?.last_lock()?.piece.kind);
                self.tries_half_turns = true;
                self.ask(context);
            }
            other => return self.without_clear(other),
        }
        None
    }

    fn marks(&self) -> Vec<(Cell, Tetromino)> {
        let shown = self.possible.as_ref().filter(|_| self.is_showing);
        let solution =
            shown.and_then(|(game, steps)| Opener::of_steps(*game.board(), steps.iter().map(|it| it.piece)));
        let targets = solution.iter().flat_map(Opener::targets);
        targets.flat_map(|target| target.cells.map(|cell| (cell, target.kind))).collect()
    }

    fn is_begun(&self) -> bool {
        self.is_begun && !self.was_shown
    }

    fn take_back(&mut self, game: &Game, context: &mut Context) {
        self.go_on_from(game, context);
    }
}
