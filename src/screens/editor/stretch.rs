//! The dialog that makes a fumen, or a drawing, of some pieces of a replay.

use std::sync::Arc;

use engine::Game;
use fumen::Unwritable;
use profile::store::Owner;
use replay::Timeline;

use super::drawing::Drawing;
use super::open::EDITOR_LINK;
use super::{refuse, storage, words};
use crate::app::{Context, Message, Route, Screen, ScreenKind};
use crate::text::{self, Text};

/// A stretch starts out this many pieces long.
const USUAL_LENGTH: usize = 20;

/// The replay from which the editor was opened.
#[derive(Clone)]
pub struct WatchedReplay {
    timeline: Arc<Timeline>,
    /// As it stood on the screen.
    game: Game,
}

impl WatchedReplay {
    pub fn of(screen: &dyn Screen) -> Option<Self> {
        let playback = screen.round().filter(|_| screen.kind() == ScreenKind::Replay)?.seat().playback()?;
        Some(Self { timeline: Arc::new(playback.timeline.clone()), game: playback.head.game.clone() })
    }

    /// With the id of its game.
    pub fn moment(&self) -> (Drawing, u32) {
        (Drawing::of_game(&self.game), self.timeline.run().id)
    }
}

pub struct Stretch {
    replay: WatchedReplay,
    /// Pieces count from 1, and both ends are in it.
    pub first: usize,
    pub last: usize,
    pub fumen: Result<String, Unwritable>,
}

#[derive(Clone, Copy)]
pub enum StretchMessage {
    Choose(usize, usize),
    OpenInEditor,
}

impl Message for StretchMessage {
    type Screen = Stretch;

    fn apply(self, stretch: &mut Stretch, context: &mut Context) {
        match self {
            StretchMessage::Choose(first, last) => stretch.choose(first, last),
            StretchMessage::OpenInEditor => match stretch.drawing() {
                Ok(drawing) => {
                    let saved = storage::add(
                        &drawing,
                        Some(stretch.replay.timeline.run().id),
                        Owner::Player,
                        context,
                    );
                    storage::note_open(saved.id, context);
                    context.open(Route::Editor(EDITOR_LINK.into()));
                }
                Err(cause) => refuse(words::why_unwritable(context.lang(), cause), context),
            },
        }
    }
}

impl Stretch {
    /// From the piece on the screen, or up to it near the end.
    pub fn new(replay: WatchedReplay) -> Self {
        let shown =
            (replay.game.tally().pieces as usize).saturating_sub(replay.game.piece().is_none().into());
        let mut stretch = Self { replay, first: 1, last: 1, fumen: Err(Unwritable::Empty) };
        let first = shown.min(stretch.pieces().saturating_sub(USUAL_LENGTH / 2)) + 1;
        stretch.choose(first, first + USUAL_LENGTH - 1);
        stretch
    }

    /// Of the whole replay.
    pub fn pieces(&self) -> usize {
        self.replay.timeline.spawns().len().max(1)
    }

    /// Ends that lie outside the replay, or the wrong way round, are put right.
    fn choose(&mut self, first: usize, last: usize) {
        self.first = first.clamp(1, self.pieces());
        self.last = last.clamp(self.first, self.pieces());
        self.fumen = self.drawing().and_then(|drawing| drawing.fumen());
    }

    fn drawing(&self) -> Result<Drawing, Unwritable> {
        Drawing::of_stretch(&self.replay.timeline, self.first - 1..self.last)
    }
}

impl Screen for Stretch {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(text::STRETCH)
    }
}
