//! Learn as a venue: the hub, or a position that is being played.

use super::sitting::{Sitting, SittingStage};
use super::task::TaskOrigin;
use crate::display::Picture;
use crate::input::Action;
use crate::learn::Pack;
use crate::state::venue::{Door, Happening, Venue, VenueLook};
use crate::state::{AppState, Status, guest};
use crate::text::{self, Labelled, Text, school as words};
use round::{PageTime, Round};

type Meanings = &'static [(Action, Text)];

/// The play keys are named before the start too, since any of them starts it.
macro_rules! with_play_keys {
    ($($more:expr),*) => {
        &[
            (Action::Left, text::LEFT), (Action::Right, text::RIGHT), (Action::Down, text::DOWN),
            (Action::Rotate, text::ROTATE), (Action::RotateCcw, text::ROTATE_CCW), (Action::Hold, text::HOLD),
            $($more),*
        ]
    };
}

const RETRY: (Action, Text) = (Action::Restart, words::TRY_ANEW);
const REWIND: (Action, Text) = (Action::Rewind, text::REWIND);
const SHOW: (Action, Text) = (Action::Hint, words::SHOW);
const HINT: (Action, Text) = (Action::Hint, text::HINT);
const BEGIN: (Action, Text) = (Action::Drop, words::BEGIN);

pub struct School {
    /// `None` at the hub.
    pub(super) sitting: Option<Sitting>,
    /// What the dialog shows, while that is this venue's.
    pub(super) sheet: SchoolSheet,
    /// Whether Back leads from a position to the hub, and not to where its link was opened.
    pub(super) has_hub_behind: bool,
    pub(super) now: PageTime,
    pub(super) hear: fn(&mut AppState, Happening),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SchoolSheet {
    Lessons,
    Packs,
    Pack(Pack),
    NoPractice,
    Share,
}

impl SchoolSheet {
    pub(super) fn title(self) -> Text {
        match self {
            SchoolSheet::Lessons => words::LESSONS,
            SchoolSheet::Packs => words::PUZZLES,
            SchoolSheet::Pack(pack) => pack.title(),
            SchoolSheet::NoPractice => words::PRACTICE,
            SchoolSheet::Share => text::SHARE,
        }
    }
}

impl School {
    pub fn sheet(&self) -> SchoolSheet {
        self.sheet
    }

    pub fn is_at_hub(&self) -> bool {
        self.sitting.is_none()
    }

    /// Of the position on the field, from its `#`.
    pub fn puzzle_fragment(&self) -> Option<String> {
        Some(self.sitting.as_ref()?.task.puzzle.fragment())
    }
}

pub fn sitting(state: &AppState) -> Option<&Sitting> {
    guest::find_venue::<School>(state)?.sitting.as_ref()
}

pub fn sitting_mut(state: &mut AppState) -> Option<&mut Sitting> {
    guest::find_mut::<School>(state)?.sitting.as_mut()
}

impl Venue for School {
    fn look(&self) -> VenueLook {
        let sitting = self.sitting.as_ref();
        let is_in_motion = sitting.is_some_and(Sitting::is_in_motion);
        VenueLook {
            door: Door::Learn,
            status: if is_in_motion { Status::Fall } else { Status::Ready },
            setup: sitting.map(|it| *it.game().setup()),
            layers: 1 + u32::from(sitting.is_some() && self.has_hub_behind),
            deadline: sitting.and_then(|it| it.deadline(self.now)),
            // The style sheet makes it a panel beside the field.
            has_cover: true,
            // A Turn back that runs on from the attempt is not yet Back.
            takes_pad: is_in_motion || sitting.is_some_and(|it| self.now < it.quiet_at),
            survives_reload: sitting.is_none_or(|it| matches!(it.stage, SittingStage::Offered)),
            classes: if sitting.is_some() { " learning" } else { "" },
            legend: sitting.map_or(&[(Action::Drop, words::GO_ON)], meanings),
            hear: self.hear,
        }
    }

    fn round(&self) -> Option<&Round> {
        self.sitting.as_ref().map(|it| &it.round)
    }

    /// A move in practice stays as it locked, since that is what its verdict speaks of.
    fn picture(&self, _: &AppState) -> Option<Picture> {
        let sitting = self.sitting.as_ref()?;
        let (SittingStage::Judging(made) | SittingStage::Judged(made, _)) = sitting.stage else {
            return None;
        };
        Some(Picture::of_move(&sitting.task.puzzle.sketch, made))
    }

    fn caption(&self, state: &AppState) -> Option<String> {
        let lang = state.lang();
        let Some(task) = self.sitting.as_ref().map(|sitting| &sitting.task) else {
            return Some(lang.say(text::LEARN).into());
        };
        let place = match task.origin {
            TaskOrigin::Link => task.name_as_link(),
            _ => text::LEARN,
        };
        Some([lang.say(place), lang.say(task.puzzle.sketch.rule_set.label())].join(" · "))
    }
}

fn meanings(sitting: &Sitting) -> Meanings {
    match (&sitting.stage, sitting.task.is_free_play()) {
        (SittingStage::Offered | SittingStage::Paused, true) => with_play_keys![BEGIN, RETRY, HINT],
        (SittingStage::Offered | SittingStage::Paused, false) => with_play_keys![BEGIN, RETRY, SHOW],
        (SittingStage::Playing, true) => &[RETRY, REWIND, HINT],
        (SittingStage::Playing, false) => &[RETRY, REWIND, SHOW],
        (SittingStage::Failed(_), true) => &[RETRY, REWIND],
        (SittingStage::Failed(_) | SittingStage::Judged(_, Some(_)), _) => &[RETRY, REWIND, SHOW],
        _ if !sitting.is_success() => &[RETRY, SHOW],
        _ if sitting.task.has_next() => &[(Action::Drop, words::ONWARD), RETRY],
        _ => &[(Action::Drop, words::DONE), RETRY],
    }
}
