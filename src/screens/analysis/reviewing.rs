//! The talk with the coach: the review, as it comes in, and the best lines for the move on the field.

use coach::Move;
use coach::protocol::{Answer, JudgedMove, Lines, Question, Review, Sealed, Techniques};

use super::watched::Watched;
use crate::app::{Context, Cover};

#[derive(Default)]
pub struct Reviewing {
    pub stage: Stage,
    /// Those that have come so far.
    judged: Vec<JudgedMove>,
    techniques: Option<Techniques>,
    /// With the index of their move.
    lines: Option<(u32, Lines)>,
    /// An answer may hold moves that no other will, so a question is never dropped for a new one.
    asked: Option<Asked>,
}

#[derive(Default)]
pub enum Stage {
    #[default]
    NotBegun,
    UnderWay {
        percent: u32,
    },
    /// By the player, or because the coach has failed.
    Stopped,
    Done(Box<Review>),
}

#[derive(Clone, Copy)]
enum Asked {
    Review,
    Lines(u32),
}

impl Reviewing {
    pub fn of(review: Option<Review>) -> Self {
        let techniques = review.as_ref().map(|it| it.techniques);
        Self {
            stage: review.map_or(Stage::NotBegun, |it| Stage::Done(it.into())),
            techniques,
            ..Self::default()
        }
    }

    pub fn review(&self) -> Option<&Review> {
        if let Stage::Done(review) = &self.stage { Some(review) } else { None }
    }

    pub fn judged(&self) -> &[JudgedMove] {
        self.review().map_or(&self.judged, |review| &review.moves)
    }

    pub fn techniques(&self) -> Option<Techniques> {
        self.techniques
    }

    pub fn lines_for(&self, played: &Move) -> Option<&Lines> {
        self.lines.as_ref().filter(|(index, _)| *index == played.index).map(|(_, lines)| lines)
    }

    /// The lines come first, since the player is looking at that move.
    pub fn ask_next(&mut self, watched: &Watched, shown: Option<&Move>, context: &mut Context) {
        // The coach has one review at a time, and whatever covers this screen may lead to another.
        if context.cover == Some(Cover::Screen) {
            if let Stage::UnderWay { .. } = self.stage {
                self.stage = Stage::NotBegun;
            }
            return;
        }
        if self.asked.is_some() || context.coach.is_lost() && !matches!(self.stage, Stage::NotBegun) {
            return;
        }
        let without_lines = shown.filter(|it| self.lines_for(it).is_none()).zip(self.techniques);
        let (asked, question) = match (&self.stage, without_lines) {
            (Stage::NotBegun, _) => {
                (self.stage, self.judged) = (Stage::UnderWay { percent: 0 }, Vec::new());
                (Asked::Review, watched.question(context.settings().play_style()))
            }
            (_, Some((played, techniques))) => {
                (Asked::Lines(played.index), Question::Lines(Sealed::new(&(played.clone(), techniques))))
            }
            (Stage::UnderWay { .. }, None) => (Asked::Review, Question::ReviewMore),
            _ => return,
        };
        self.asked = Some(asked);
        context.ask_coach(question);
    }

    /// Returns whether it has finished the review.
    pub fn hear(&mut self, answer: &Answer) -> bool {
        match (self.asked.take(), answer) {
            (_, Answer::Reviewing { done, total, moves }) if let Some((moves, techniques)) = moves.open() => {
                self.judged.extend(moves);
                self.techniques = Some(techniques);
                if let Stage::UnderWay { percent } = &mut self.stage {
                    *percent = (u64::from(*done) * 100 / u64::from(*total).max(1)) as u32;
                }
            }
            (_, Answer::Reviewed(review)) if let Some(review) = review.open() => {
                *self = Self { lines: self.lines.take(), ..Self::of(Some(review)) };
                return true;
            }
            (Some(Asked::Lines(index)), Answer::Lines(lines)) if let Some(lines) = lines.open() => {
                self.lines = Some((index, lines));
            }
            _ => {
                self.techniques = None;
                self.stop();
            }
        }
        false
    }

    pub fn stop(&mut self) {
        if self.review().is_none() {
            self.stage = Stage::Stopped;
        }
    }

    pub fn lose_coach(&mut self) {
        self.asked = None;
        self.stop();
    }
}
