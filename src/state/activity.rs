//! What the player is doing.

use super::{Finished, Lobby, Stay, Venue, Viewer};
use engine::Setup;
use replay::Challenge;
use round::{PageTime, Round};

#[derive(Debug, Default)]
pub enum Activity {
    #[default]
    Home,
    Lobby(Lobby),
    /// A friend's challenge, which has yet to be started.
    Challenged(Challenge),
    /// A round that is not over.
    Playing(Round),
    Result(Box<Finished>),
    /// Whatever was there before waits behind the viewer, untouched.
    Watching(Box<Viewer>, Box<Activity>),
    Visiting(Box<Stay>),
}

/// The page contract's `data-status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Ready,
    Fall,
    Paused,
    Over,
    Watch,
    Edit,
}

impl Activity {
    /// The round that the screen is about.
    pub fn round(&self) -> Option<&Round> {
        match self {
            Activity::Home | Activity::Lobby(_) | Activity::Challenged(_) => None,
            Activity::Playing(round) => Some(round),
            Activity::Result(finished) => Some(&finished.round),
            Activity::Watching(viewer, _) => Some(viewer.round()),
            Activity::Visiting(stay) => stay.venue.round(),
        }
    }

    /// That round, if it is being played.
    pub fn live_round(&self) -> Option<&Round> {
        self.round().filter(|_| matches!(self, Activity::Playing(_) | Activity::Visiting(_)))
    }

    /// Of that round, or of a challenge or a venue.
    pub fn setup(&self) -> Option<Setup> {
        match self {
            Activity::Challenged(challenge) => Some(challenge.setup),
            Activity::Visiting(stay) => stay.venue.look().setup,
            _ => Some(self.round()?.run().setup),
        }
    }

    /// The one on the screen.
    pub fn venue(&self) -> Option<&dyn Venue> {
        if let Activity::Visiting(stay) = self { Some(&*stay.venue) } else { None }
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Activity::Watching(viewer, _) = self { Some(viewer) } else { None }
    }

    pub fn finished(&self) -> Option<&Finished> {
        if let Activity::Result(finished) = self { Some(finished) } else { None }
    }

    /// The player's own round, also while it waits behind the viewer or a venue.
    pub fn playing(&self) -> Option<&Round> {
        match self {
            Activity::Playing(round) => Some(round),
            Activity::Watching(_, behind) => behind.playing(),
            Activity::Visiting(stay) => stay.behind.playing(),
            Activity::Home | Activity::Lobby(_) | Activity::Challenged(_) | Activity::Result(_) => None,
        }
    }

    pub(super) fn status(&self, now: PageTime) -> Status {
        match self {
            Activity::Playing(round) if round.is_running() => Status::Fall,
            Activity::Playing(_) => Status::Paused,
            Activity::Result(finished) if !finished.curtain.is_gone(now) => Status::Over,
            Activity::Home | Activity::Lobby(_) | Activity::Challenged(_) | Activity::Result(_) => {
                Status::Ready
            }
            Activity::Watching(..) => Status::Watch,
            Activity::Visiting(stay) => stay.venue.look().status,
        }
    }

    pub(super) fn next_deadline(&self, now: PageTime) -> Option<PageTime> {
        match self {
            Activity::Home | Activity::Lobby(_) | Activity::Challenged(_) => None,
            Activity::Playing(round) => round.next_deadline(now),
            Activity::Result(finished) => finished.next_deadline(now),
            Activity::Watching(viewer, behind) => {
                viewer.next_deadline(now).or(behind.venue().and_then(|it| it.look().deadline))
            }
            Activity::Visiting(stay) => stay.venue.look().deadline,
        }
    }

    pub(super) fn advance(&mut self, now: PageTime, elapsed: PageTime) {
        match self {
            Activity::Playing(round) => round.advance(now),
            Activity::Watching(viewer, _) => viewer.advance(elapsed),
            _ => {}
        }
    }

    /// How many times Back can close something before it leaves the page. It pauses a game that runs.
    pub(super) fn layers(&self) -> u32 {
        match self {
            Activity::Home => 0,
            Activity::Playing(round) => round.is_running().into(),
            Activity::Lobby(_) | Activity::Challenged(_) | Activity::Result(_) => 1,
            Activity::Watching(_, behind) => 1 + behind.layers(),
            Activity::Visiting(stay) => {
                stay.venue.look().layers + stay.behind.layers() + u32::from(stay.dialog_behind.is_some())
            }
        }
    }

    /// Returns whether a press only runs on from the game that has just ended.
    pub(super) fn swallows_press(&mut self, now: PageTime) -> bool {
        if let Activity::Result(finished) = self { finished.swallows_press(now) } else { false }
    }

    pub(super) fn pieces_locked(&self) -> u32 {
        self.round().map_or(0, |round| round.game().tally().pieces)
    }

    /// This activity, or the one that waits behind the viewer and any venues.
    pub(super) fn own_mut(&mut self) -> &mut Self {
        match self {
            Activity::Watching(_, behind) => behind.own_mut(),
            Activity::Visiting(stay) => stay.behind.own_mut(),
            own => own,
        }
    }

    pub(super) fn under_viewer(&self) -> &Self {
        if let Activity::Watching(_, behind) = self { behind } else { self }
    }

    pub(super) fn under_viewer_mut(&mut self) -> &mut Self {
        match self {
            Activity::Watching(_, behind) => behind,
            other => other,
        }
    }

    pub(super) fn playing_mut(&mut self) -> Option<&mut Round> {
        if let Activity::Playing(round) = self.own_mut() { Some(round) } else { None }
    }

    pub(super) fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let Activity::Watching(viewer, _) = self { Some(viewer) } else { None }
    }

    /// Every round in which the coach may have a seat.
    pub(super) fn rounds_mut(&mut self) -> Vec<&mut Round> {
        match self {
            Activity::Playing(round) => vec![round],
            Activity::Watching(viewer, behind) => {
                [viewer.round_mut()].into_iter().chain(behind.playing_mut()).collect()
            }
            Activity::Result(finished) => vec![&mut finished.round],
            Activity::Visiting(stay) => stay.behind.rounds_mut(),
            Activity::Home | Activity::Lobby(_) | Activity::Challenged(_) => Vec::new(),
        }
    }

    /// Takes out the player's own round, finished or not, and leaves them at home.
    pub(super) fn take_own_round(&mut self) -> Option<Round> {
        match std::mem::take(self.own_mut()) {
            Activity::Playing(round) => Some(round),
            Activity::Result(finished) => Some(finished.round),
            _ => None,
        }
    }

    pub(super) fn watch(&mut self, viewer: Viewer) {
        if let Activity::Result(finished) = self {
            finished.was_left = true;
        }
        *self = Activity::Watching(Box::new(viewer), Box::new(std::mem::take(self.under_viewer_mut())));
    }

    pub(super) fn take_viewer(&mut self) -> Option<Viewer> {
        let behind = std::mem::take(self.under_viewer_mut());
        if let Activity::Watching(viewer, _) = std::mem::replace(self, behind) { Some(*viewer) } else { None }
    }
}
