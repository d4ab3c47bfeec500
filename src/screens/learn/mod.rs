//! Learn: its hub, and the playing of lessons, puzzles and practice. Nothing here enters the results.

mod attempt;
pub mod content;
mod demonstration;
mod instructions;
mod links;
mod message;
mod storage;
mod task;
#[cfg(test)]
mod tests;
mod verdict;
#[cfg(target_arch = "wasm32")]
mod view;

pub use instructions::{Briefing, Chalk};
pub use links::{has_link, open, open_lesson, open_practice};
pub use message::LearnMessage;

use round::{PageTime, Round};

use crate::app::{Context, Event, Reload, Screen, ScreenKind, Status};
use crate::input::Action;
use crate::text::{self, Labelled, Text, school as words};
use crate::widgets::Picture;
use attempt::{Sitting, SittingStage};
use content::Pack;
use task::TaskOrigin;

pub struct Learn {
    /// `None` at the hub.
    sitting: Option<Sitting>,
    dialog: Option<LearnDialog>,
    /// Whether Back leads from a position to the hub, and not to where its link was opened.
    has_hub_behind: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnDialog {
    Lessons,
    Packs,
    Pack(Pack),
    NoPractice,
    Share,
}

impl Learn {
    pub fn is_at_hub(&self) -> bool {
        self.sitting.is_none()
    }
}

impl Screen for Learn {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Activity
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match (event, &mut self.sitting) {
            (Event::Covered, _) => self.dialog = None,
            (Event::Action(action), _) => self.act(action, context),
            (_, None) => {}
            (Event::Opened, Some(sitting)) => sitting.save_practice(context),
            (Event::Time, Some(sitting)) => {
                sitting.advance(context.now);
                sitting.follow(context);
            }
            (Event::Settled, Some(sitting)) => sitting.settle(self.dialog.is_some(), context),
            (Event::Answer(answer), Some(sitting)) => sitting.hear_answer(answer, context),
            // A notice says why.
            (Event::CoachFailed, Some(sitting)) if sitting.awaits_coach() => {
                sitting.retry(context.settings().handling(), context.now);
                sitting.stage = SittingStage::Offered;
            }
            (Event::Closed, Some(sitting)) => sitting.forget_practice(context),
            _ => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        if self.dialog.take().is_none() {
            self.update(LearnMessage::Back, context);
        }
    }

    fn back_steps(&self) -> u32 {
        1 + u32::from(self.sitting.is_some() && self.has_hub_behind)
    }

    fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.sitting.as_ref()?.deadline(now)
    }

    fn link(&self) -> Option<&str> {
        Some(self.sitting.as_ref().map_or(links::HUB, |sitting| &sitting.task.fragment))
    }

    fn reload(&self) -> Reload {
        let is_untouched = self.sitting.as_ref().is_none_or(|it| matches!(it.stage, SittingStage::Offered));
        if is_untouched { Reload::Hidden } else { Reload::Never }
    }

    /// A pad's B that runs on from the attempt is not yet Back.
    fn takes_pad(&self, now: PageTime) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| sitting.is_in_motion() || now < sitting.quiet_at)
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        match &self.sitting {
            Some(sitting) => meaning(sitting, action),
            None => (action == Action::Drop).then_some(words::GO_ON),
        }
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(match self.dialog? {
            LearnDialog::Lessons => words::LESSONS,
            LearnDialog::Packs => words::PUZZLES,
            LearnDialog::Pack(pack) => pack.title(),
            LearnDialog::NoPractice => words::PRACTICE,
            LearnDialog::Share => text::SHARE,
        })
    }

    fn status(&self, _: PageTime) -> Status {
        if self.sitting.as_ref().is_some_and(Sitting::is_in_motion) { Status::Fall } else { Status::Ready }
    }

    fn round(&self) -> Option<&Round> {
        self.sitting.as_ref().map(|it| &it.round)
    }

    /// A move in practice stays as it locked, since that is what its verdict speaks of.
    fn picture(&self, _: &Context) -> Option<Picture> {
        let sitting = self.sitting.as_ref()?;
        let (SittingStage::Judging(made) | SittingStage::Judged(made, _)) = sitting.stage else {
            return None;
        };
        Some(Picture::of_move(&sitting.task.puzzle.sketch, made))
    }

    fn caption(&self, context: &Context) -> Option<String> {
        let lang = context.lang();
        let Some(Sitting { task, .. }) = &self.sitting else { return Some(lang.say(text::LEARN).into()) };
        let place = if matches!(task.origin, TaskOrigin::Link) { task.name_as_link() } else { text::LEARN };
        Some([lang.say(place), lang.say(task.puzzle.sketch.rule_set.label())].join(" · "))
    }
}

fn meaning(sitting: &Sitting, action: Action) -> Option<Text> {
    let (stage, is_free_play) = (&sitting.stage, sitting.task.is_free_play());
    let has_failed = matches!(stage, SittingStage::Failed(_) | SittingStage::Judged(_, Some(_)));
    Some(match action {
        Action::Restart => words::TRY_ANEW,
        Action::Drop if sitting.is_waiting() => words::BEGIN,
        Action::Drop if sitting.is_success() && sitting.task.has_next() => words::ONWARD,
        Action::Drop if sitting.is_success() => words::DONE,
        Action::Rewind if has_failed || matches!(stage, SittingStage::Playing) => text::REWIND,
        Action::Hint if sitting.is_success() || is_free_play && has_failed => return None,
        Action::Hint if is_free_play => text::HINT,
        Action::Hint => words::SHOW,
        // The play keys are named before the start too, since any of them starts it.
        _ if sitting.is_waiting() && action.button().is_some() && action != Action::Rotate180 => {
            action.label()
        }
        _ => return None,
    })
}
