//! A place with rules of its own: online play, Learn or the editor. A first game has only this file.
//! Each venue's code loads with its screens, and the state knows it by the [`Venue`] trait.

use std::any::Any;
use std::fmt;

use super::{Activity, AppState, Dialog, Status};
use crate::display::Picture;
use crate::input::Action;
use crate::text::Text;
use coach::protocol::Answer;
use engine::Setup;
use round::{PageTime, Pause, Round};

/// Which part has a venue's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// Where a link waits until it is known what it is for.
    Hall,
    Online,
    Learn,
    Editor,
}

pub trait Venue: Any + Send + Sync {
    fn look(&self) -> VenueLook;

    /// What the field, the side panel and the sounds are of.
    fn round(&self) -> Option<&Round> {
        None
    }

    /// In place of the round's.
    fn picture(&self, _: &AppState) -> Option<Picture> {
        None
    }

    /// The line under the screen, in place of the mode's name.
    fn caption(&self, _: &AppState) -> Option<String> {
        None
    }
}

/// All that the console has to know of a venue.
#[derive(Clone, Copy)]
pub struct VenueLook {
    pub door: Door,
    pub status: Status,
    /// What the screen is laid out for. `None` leaves that to the settings.
    pub setup: Option<Setup>,
    /// How many times Back closes something of its own, itself included.
    pub layers: u32,
    pub deadline: Option<PageTime>,
    /// Whether it has a screen over the whole LCD.
    pub has_cover: bool,
    /// Whether a pad gives actions. Otherwise it works the page's controls.
    pub takes_pad: bool,
    /// Whether its address and storage hold all that is on the screen.
    pub survives_reload: bool,
    /// More classes for the console, each after a space.
    pub classes: &'static str,
    /// What the actions do here. While a piece falls, its own buttons need no entry.
    pub legend: &'static [(Action, Text)],
    /// Not a method, since it needs the whole state, and the state holds the venue.
    pub hear: fn(&mut AppState, Happening),
}

#[derive(Clone, Copy)]
pub enum Happening<'a> {
    /// Before every request.
    Time,
    /// Any but Sound, Help, Menu and reading the heights.
    Act(Action),
    Back,
    /// To the question that it asked last.
    Answer(&'a Answer),
    /// After every request. Keys may have come up, a dialog may have opened, or the focus gone.
    Settled,
    /// It is about to be dropped: the player goes back, or a game or a challenge takes its place.
    Leaving,
}

/// A venue, and what was there before it, untouched.
pub struct Stay {
    pub venue: Box<dyn Venue>,
    pub(super) behind: Activity,
    pub(super) dialog_behind: Option<Dialog>,
}

impl fmt::Debug for Stay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.venue.look().door.fmt(f)
    }
}

/// Stands in for a venue while its part loads.
pub struct Arrival {
    pub link: String,
    /// Whether Drop has been pressed meanwhile.
    pub is_eager: bool,
    pub(super) door: Door,
    pub(super) has_stopped_play: bool,
}

impl Venue for Arrival {
    fn look(&self) -> VenueLook {
        VenueLook {
            door: self.door,
            status: Status::Ready,
            setup: None,
            layers: 1,
            deadline: None,
            has_cover: true,
            takes_pad: false,
            survives_reload: true,
            classes: "",
            legend: &[],
            hear: |state, happening| match (happening, find_mut::<Arrival>(state)) {
                (Happening::Act(Action::Drop | Action::Pause), Some(arrival)) => arrival.is_eager = true,
                (Happening::Back, _) => state.close_link(),
                _ => {}
            },
        }
    }
}

pub(super) fn arrive(state: &mut AppState, link: &str) {
    let has_stopped_play = state.activity.playing().is_some_and(Round::is_running);
    state.release_all();
    state.pause(Pause::Interrupted);
    let venue = Box::new(Arrival { link: link.into(), is_eager: false, door: Door::Hall, has_stopped_play });
    let (behind, dialog_behind) = (std::mem::take(&mut state.activity), state.dialog.take());
    state.activity = Activity::Visiting(Box::new(Stay { venue, behind, dialog_behind }));
}

/// Goes back to what was there before the venue on the screen, if there is one.
pub(super) fn leave(state: &mut AppState) {
    tell(state, Happening::Leaving);
    if let Activity::Visiting(stay) = &mut state.activity {
        state.dialog = stay.dialog_behind.take();
        state.activity = std::mem::take(&mut stay.behind);
    }
}

/// Also while the venue waits behind the viewer.
pub(super) fn tell(state: &mut AppState, happening: Happening) {
    if let Activity::Visiting(stay) = state.activity.under_viewer_mut() {
        (stay.venue.look().hear)(state, happening);
    }
}

/// The venue, if it is a `V`. It may be behind the viewer.
pub(super) fn find_mut<V: Venue>(state: &mut AppState) -> Option<&mut V> {
    let Activity::Visiting(stay) = state.activity.under_viewer_mut() else { return None };
    (&mut *stay.venue as &mut dyn Any).downcast_mut()
}
