//! What each card of a room shows. They are apart from the components so that the native tests can read them.

mod crowd;
mod interruption;
mod readiness;
mod result;
mod unavailable;
mod waiting_room;

use std::sync::Arc;

pub use crowd::{Board, Crowd};
pub use interruption::Interruption;
use netplay::{Member, RoundState, Stamp, Standing};
pub use readiness::Readiness;
pub use result::RoomResult;
pub use unavailable::Unavailable;
pub use waiting_room::{WaitingRoom, is_loopback};

use super::{Online, RoomStage, words};
use crate::app::Context;
use crate::text::Lang;
use crate::text::outcome::points;

/// Those that take long to work out. Each is shared, so that a view can see at once that it has not changed.
#[derive(Default)]
pub(super) struct Cards {
    pub crowd: Crowd,
    pub waiting_room: Option<Arc<WaitingRoom>>,
    pub result: Option<Arc<RoomResult>>,
}

impl Cards {
    pub fn of(online: &Online, context: &Context) -> Self {
        let shows_crowd = online.has_crowd()
            && matches!(online.seen.stage, RoomStage::OnField | RoomStage::Curtain | RoomStage::Stands);
        Self {
            crowd: if shows_crowd { Crowd::of(online, context.lang()) } else { Crowd::default() },
            waiting_room: WaitingRoom::of(online, context).map(Arc::new),
            result: RoomResult::of(online, context).map(Arc::new),
        }
    }
}

/// One member in a list: the room's scoreboard, or a round's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub place: String,
    pub name: String,
    /// What it is doing, or how its round went.
    pub detail: String,
    /// Its points in the room, and a star for each round that it has won in the match.
    pub score: String,
    pub is_own: bool,
    pub is_ready: bool,
    pub is_out: bool,
    /// How far along a race it is, in hundredths.
    pub share: u64,
    /// For the host, who can act on it.
    pub member: Option<Stamp>,
}

impl Row {
    fn of(round: &RoundState, standing: &Standing, lang: Lang) -> Self {
        Self {
            // All who are still in a battle are level.
            place: if round.settings.is_battle() && standing.ending.is_none() {
                String::new()
            } else {
                standing.place.to_string()
            },
            name: words::marked_name(&standing.name, lang),
            detail: words::progress(round, standing, lang),
            is_own: standing.name.is_own,
            ..Self::default()
        }
    }
}

fn score(member: &Member, shows_wins: bool, lang: Lang) -> String {
    let stars = "★".repeat(if shows_wins { member.wins.min(3).into() } else { 0 });
    [stars, points(member.points.into(), lang)].join(" ").trim_start().into()
}

impl Online {
    fn at(&self, stage: RoomStage) -> Option<&Self> {
        (self.seen.stage == stage).then_some(self)
    }

    /// By board, for a watcher of a battle of two.
    pub fn watched_names(&self, context: &Context) -> Option<[String; 2]> {
        words::pair(&self.at(RoomStage::OnField).filter(|it| it.is_watching())?.room, context.lang())
    }

    pub fn waiting_room(&self) -> Option<&Arc<WaitingRoom>> {
        self.cards.waiting_room.as_ref()
    }

    pub fn result(&self) -> Option<&Arc<RoomResult>> {
        self.cards.result.as_ref()
    }

    pub fn may_end_round(&self) -> bool {
        self.room.is_host() && self.room.is_under_way()
    }
}
