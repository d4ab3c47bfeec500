//! A run on its way to the screen. It is played through first, to check it and to index it, and in
//! slices, so that the page answers however long the run is.

use crate::text::{self, Text};
use encoding::envelope::Fault;
use engine::Mode;
use profile::store::SavedGame;
use replay::{Marks, Run, Timeline};
use round::{Against, Pause, Seat};

const STEPS_A_SLICE: u32 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Watch(Source),
    Race,
    /// The game in progress, as this or another tab saved it.
    TakeUp(Pause),
    /// A game from the list.
    Continue(Pause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Own,
    Link,
    File,
}

impl Source {
    /// The notice for a run from here that cannot be read.
    pub fn complaint(self) -> Text {
        match self {
            Source::Own => text::BAD_REPLAY,
            Source::Link => text::BAD_LINK,
            Source::File => text::BAD_FILE,
        }
    }
}

#[derive(Debug)]
pub struct Opening {
    pub purpose: Purpose,
    pub timeline: Timeline,
    /// Ready once the opening is.
    pub against: Against,
    unchecked_rival: Option<Timeline>,
    /// Why the game goes on without its rival.
    pub rival_fault: Option<Fault>,
}

impl Opening {
    pub fn new(run: Run, purpose: Purpose) -> Self {
        let (unchecked_rival, rival_fault) = match run.other_seat() {
            Some(Ok(other)) => (Some(Timeline::new(other)), None),
            other => (None, other.and_then(Result::err)),
        };
        Self { purpose, timeline: Timeline::new(run), against: Against::Nobody, unchecked_rival, rival_fault }
    }

    /// Whether it leads to a round of versus that is played on.
    pub fn is_of_match(&self) -> bool {
        self.timeline.run().setup.mode() == Mode::Versus
            && matches!(self.purpose, Purpose::TakeUp(_) | Purpose::Continue(_))
    }

    pub fn of_saved(game: SavedGame, purpose: Purpose) -> Self {
        let mut opening = Self::new(game.run, purpose);
        match game.rival.map(|rival| (rival.run, rival.coach)) {
            Some((run, Some(speed))) => {
                opening.against = Against::Rival(Box::new(Seat::of_coach(run.id, run.setup, speed)))
            }
            Some((run, None)) => opening.unchecked_rival = Some(Timeline::new(run)),
            None => opening.against = game.challenge.map_or(Against::Nobody, Against::Challenge),
        }
        opening
    }

    /// Plays one more slice, and returns whether that was the last.
    pub fn go_on(&mut self) -> Result<bool, Fault> {
        if let Some(mut rival) = self.unchecked_rival.take() {
            match rival.index(STEPS_A_SLICE) {
                Ok(true) => self.against = Against::Rival(Box::new(Seat::of_replay(rival, Marks::empty()))),
                Ok(false) => self.unchecked_rival = Some(rival),
                Err(fault) => self.rival_fault = Some(fault),
            }
        }
        Ok(self.unchecked_rival.is_none() && self.timeline.index(STEPS_A_SLICE)?)
    }
}
