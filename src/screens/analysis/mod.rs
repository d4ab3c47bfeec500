//! A replay with the coach's review: every move graded, and at each the better ones to look at or to try.

mod board;
mod graph;
mod imported;
mod open;
mod progress;
mod reviewing;
mod stored;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;
mod watched;
pub mod words;

use coach::Move;
use coach::protocol::{Grade, JudgedMove, Lines, Review};
pub use graph::Graph;
use open::Subject;
pub use open::{has_link, link_to_import, open, open_link};
use profile::progress::PracticeCard;
use reviewing::{Reviewing, Stage};
use round::{PageTime, Round};
use watched::Watched;

use crate::app::game::viewer::{ReplayClock, ReplaySpeed, Viewer};
use crate::app::{Context, Cover, Event, Message, Route, Screen, ScreenKind, Status};
use crate::input::Action;
use crate::text::{self, Text};
use crate::widgets::Picture;

pub struct Analysis {
    watched: Watched,
    reviewing: Reviewing,
    subject: Subject,
    /// Of its stored review, and among the player's reviewed games.
    id: u32,
    /// Whether the player played it.
    is_own: bool,
    link: Option<String>,
    /// Whose the two boards are, where the round cannot say.
    names: Option<[String; 2]>,
    /// The move on the field. `None` while the game plays, and at its end.
    shown: Option<Move>,
    /// The line that is drawn in place of that move.
    line: Option<LineChoice>,
    /// The dialog with an imported position's link is open.
    is_sharing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineChoice {
    Best(usize),
    Played,
}

#[derive(Clone, Copy, Debug)]
pub enum AnalysisMessage {
    /// To a move, by its index. Past the last one is the summary.
    Seek(usize),
    /// Draws a line, or takes it away if it is drawn.
    ToggleLine(LineChoice),
    SetSpeed(ReplaySpeed),
    Cancel,
    ReviewAgain,
    /// The move on the field.
    Try,
    /// The moves where the game turned.
    Practise,
    Race,
}

impl Message for AnalysisMessage {
    type Screen = Analysis;

    fn apply(self, analysis: &mut Analysis, context: &mut Context) {
        match self {
            Self::Seek(index) => analysis.watched.seek(index),
            Self::ToggleLine(line) => analysis.line = Some(line).filter(|_| analysis.line != Some(line)),
            Self::SetSpeed(speed) => analysis.watched.clock().speed = speed,
            Self::Cancel => analysis.reviewing.stop(),
            Self::ReviewAgain => analysis.reviewing.stage = Stage::NotBegun,
            Self::Try => analysis.try_shown(context),
            Self::Practise => analysis.practise(context),
            Self::Race => {
                if let Watched::Run(viewer) = &mut analysis.watched {
                    return viewer.race(context);
                }
            }
        }
        analysis.follow(context);
    }
}

impl Analysis {
    fn new(watched: Watched, reviewing: Reviewing, subject: Subject, id: u32, is_own: bool) -> Self {
        let (link, names, shown, line, is_sharing) = Default::default();
        Self { watched, reviewing, subject, id, is_own, link, names, shown, line, is_sharing }
    }

    pub fn review(&self) -> Option<&Review> {
        self.reviewing.review()
    }

    /// The move on the field, once the coach has got that far.
    pub fn judged(&self) -> Option<&JudgedMove> {
        self.reviewing.judged().get(self.watched.index())
    }

    pub fn lines(&self) -> Option<&Lines> {
        self.reviewing.lines_for(self.shown.as_ref()?)
    }

    /// After anything that may have changed the move on the field.
    fn follow(&mut self, context: &mut Context) {
        let index = Some(self.watched.index()).filter(|_| !self.watched.is_playing());
        if index.filter(|&it| it < self.watched.count()) != self.shown.as_ref().map(|it| it.index as usize) {
            // A pause goes back to the piece's spawn, which is the position that the coach judged.
            index.into_iter().for_each(|index| self.watched.seek(index));
            (self.shown, self.line) = (index.and_then(|index| self.watched.move_at(index)), None);
        }
        self.reviewing.ask_next(&self.watched, self.shown.as_ref(), context);
    }

    /// It goes round, and passes over inaccuracies if the game has anything worse.
    fn seek_mistake(&mut self, is_forward: bool) {
        let (judged, here) = (self.reviewing.judged(), self.watched.index());
        let worst = judged.iter().map(|it| it.grade).max().unwrap_or(Grade::Best);
        let least = worst.clamp(Grade::Inaccuracy, Grade::Mistake);
        let marked: Vec<_> = (0..judged.len()).filter(|&index| judged[index].grade >= least).collect();
        let found = match is_forward {
            true => marked.iter().find(|&&it| it > here).or(marked.first()),
            false => marked.iter().rfind(|&&it| it < here).or(marked.last()),
        };
        found.into_iter().for_each(|&index| self.watched.seek(index));
    }

    fn try_shown(&self, context: &mut Context) {
        if let Some((played, techniques)) = self.shown.as_ref().zip(self.reviewing.techniques()) {
            let card =
                PracticeCard::new(played.seen.clone(), techniques, self.watched.mode(), played.carried());
            context.open(Route::Practice([(card, None)].into(), false));
        }
    }

    fn practise(&self, context: &mut Context) {
        let Some(review) = self.review().filter(|it| !it.mistakes.is_empty()) else { return };
        let cards = review.mistakes.iter().map(|it| {
            let card =
                PracticeCard::new(it.position.clone(), review.techniques, self.watched.mode(), it.carried);
            (card, Some((it.better, it.merit)))
        });
        context.open(Route::Practice(cards.collect(), self.is_own));
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let index = self.watched.index();
        match action {
            Action::Left | Action::Rewind => self.watched.seek(index.saturating_sub(1)),
            // From the summary it leads into the game.
            Action::Right => self.watched.seek(if index < self.watched.count() { index + 1 } else { 0 }),
            Action::First | Action::Restart => self.watched.seek(0),
            Action::Last => self.watched.seek(usize::MAX),
            Action::Hint | Action::Hold => self.seek_mistake(action == Action::Hint),
            Action::Share if matches!(self.watched, Watched::Imported(_)) => {
                self.watched.seek(index);
                self.is_sharing = true;
            }
            _ => self.watched.handle(Event::Action(action), context),
        }
    }
}

impl Screen for Analysis {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Replay
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Action(action) => self.act(action, context),
            Event::Answer(answer) if self.reviewing.hear(answer) => {
                self.count_for_progress(context);
                self.store_at_summary(context);
            }
            Event::CoachFailed => self.reviewing.lose_coach(),
            Event::Closed => return self.store_at_summary(context),
            _ => self.watched.handle(event, context),
        }
        // Its review may be from before the player said which name is theirs.
        if matches!((event, &self.watched), (Event::Opened, Watched::Imported(_))) {
            self.count_for_progress(context);
        }
        if matches!(event, Event::Opened | Event::Away) && context.cover != Some(Cover::Screen) {
            self.store_at_shown_move(context);
        }
        self.follow(context);
    }

    fn back(&mut self, context: &mut Context) {
        if !std::mem::take(&mut self.is_sharing) {
            context.close();
        }
    }

    fn back_steps(&self) -> u32 {
        1 + u32::from(self.is_sharing)
    }

    fn deadline(&self, now: PageTime) -> Option<PageTime> {
        ReplayClock::deadline(self.watched.is_playing(), now)
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        Viewer::meaning(action, self.watched.is_playing())
            .or((action == Action::Hint).then_some(text::NEXT_MISTAKE))
    }

    fn dialog_title(&self) -> Option<Text> {
        self.is_sharing.then_some(text::SHARE)
    }

    fn status(&self, _: PageTime) -> Status {
        Status::Watch
    }

    fn round(&self) -> Option<&Round> {
        Some(self.watched.round())
    }

    fn picture(&self, _: &Context) -> Option<Picture> {
        board::picture(self)
    }

    fn caption(&self, context: &Context) -> Option<String> {
        let Watched::Imported(viewer) = &self.watched else { return None };
        Some(text::imports::title(viewer.source, [viewer.own.name.as_str()], context.lang()))
    }

    fn board_names(&self, _: &Context) -> Option<[String; 2]> {
        self.names.clone()
    }
}
