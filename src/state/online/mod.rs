//! Playing online: a venue around an [`online::Room`](netplay::Room), and its line to the relay.

mod commands;
mod dialler;
mod entering;
mod following;
mod scenes;
mod words;

pub use commands::OnlineCommand;
pub use dialler::{LineEvent, LineOrder, RelayReach};
pub use entering::{EnterRoom, is_for_online};
pub use scenes::{
    Gathering, Halt, Holdup, Readiness, RoomResult, invite_link, is_loopback, terms_name, watched_names,
};
pub use words::{board_names, own_nickname};

use dialler::Dialler;

use super::venue::{Door, Happening, Venue, VenueLook};
use super::{AppState, Status};
use crate::display::{Aids, Picture};
use crate::input::Action;
use crate::text::{self, Text};
use engine::{Mode, RuleSet, Setup};
use netplay::{Room, RoomStatus, Stall, Terms};
use round::{Curtain, PageTime, Round};

/// The link that opens a new room.
pub(super) const NEW_ROOM: &str = "#online";

struct OnlineVenue {
    room: Room,
    dialler: Dialler,
    /// The player's own choice, which the screen has until the host is heard.
    rule_set: RuleSet,
    /// The room hears of it only while the player could see a round begin.
    wants_to_play: bool,
    is_hidden: bool,
    /// From a result, the player has gone back to the link, the names and the terms.
    has_left_result: bool,
    /// They have been there or to the viewer since the round ended, so a win is no longer news.
    was_result_left: bool,
    curtain: Option<Curtain>,
    /// Until then, a press only runs on from the round that has ended or stalled.
    quiet_at: PageTime,
    saved_at: PageTime,
    seen: RoomSoFar,
}

/// How things stood after the last request. The console asks too often to work it out each time.
#[derive(Clone, Copy)]
struct RoomSoFar {
    now: PageTime,
    status: RoomStatus,
    stage: RoomStage,
    round_id: Option<u32>,
    terms: Option<Terms>,
    deadline: Option<PageTime>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RoomStage {
    /// There is no room to show, only a word on why.
    Halted,
    Gathering,
    UnderWay,
    Curtain,
    Result,
}

impl OnlineVenue {
    fn new(room: Room, dialler: Dialler, rule_set: RuleSet, now: PageTime) -> Self {
        let (status, stage) = (room.status(), RoomStage::Halted);
        let mut venue = Self {
            room,
            dialler,
            rule_set,
            wants_to_play: false,
            is_hidden: false,
            has_left_result: false,
            was_result_left: false,
            curtain: None,
            quiet_at: 0,
            saved_at: now,
            seen: RoomSoFar { now, status, stage, round_id: None, terms: None, deadline: None },
        };
        venue.seen = venue.as_of(now);
        venue
    }

    fn as_of(&self, now: PageTime) -> RoomSoFar {
        let (room, status) = (&self.room, self.room.status());
        let is_strange = room.seat().is_none() && (room.terms().is_none() || !room.has_guest());
        let stage = match status {
            _ if status == RoomStatus::Replaced || self.dialler.has_given_up() => RoomStage::Halted,
            _ if room.is_under_way() => RoomStage::UnderWay,
            _ if room.round().is_none() && (is_strange || !self.dialler.has_relay()) => RoomStage::Halted,
            _ if room.round().is_none() || self.has_left_result => RoomStage::Gathering,
            _ if self.curtain.is_some_and(|curtain| !curtain.is_gone(now)) => RoomStage::Curtain,
            _ => RoomStage::Result,
        };
        let deadlines = [
            room.next_deadline(),
            self.dialler.next_deadline(),
            self.curtain.and_then(|curtain| curtain.next_deadline(now)),
            Some(self.quiet_at).filter(|&at| at > now),
        ];
        let (round_id, deadline) =
            (room.round().map(|it| it.run().id), deadlines.into_iter().flatten().min());
        RoomSoFar { now, status, stage, round_id, terms: room.terms(), deadline }
    }

    fn is_watching(&self) -> bool {
        self.room.seat().is_none()
    }

    fn has_company(&self) -> bool {
        self.room.has_guest() && self.room.stall() != Some(Stall::Left(1))
    }

    fn is_guarded(&self, now: PageTime) -> bool {
        now < self.quiet_at || self.seen.stage == RoomStage::Curtain
    }

    fn legend(&self) -> &'static [(Action, Text)] {
        match (self.seen.stage, self.seen.status) {
            _ if self.is_watching() => &[],
            (RoomStage::UnderWay, _) if self.room.is_paused() => &[(Action::Pause, text::UNPAUSE)],
            (RoomStage::UnderWay, _) => &[(Action::Pause, text::PAUSE)],
            (RoomStage::Halted, _) => &[],
            _ if !self.has_company() => &[],
            (RoomStage::Result, RoomStatus::MatchOver { .. }) => &[(Action::Drop, text::REMATCH)],
            _ => &[(Action::Drop, text::online::I_AM_READY)],
        }
    }
}

impl Venue for OnlineVenue {
    fn look(&self) -> VenueLook {
        let RoomSoFar { stage, terms, deadline, .. } = self.seen;
        let status = match (stage, self.seen.status) {
            (RoomStage::UnderWay, _) if self.is_watching() => Status::Watch,
            (RoomStage::UnderWay, RoomStatus::Playing) => Status::Fall,
            (RoomStage::UnderWay, RoomStatus::Deciding) | (RoomStage::Curtain, _) => Status::Over,
            (RoomStage::UnderWay, _) => Status::Paused,
            _ => Status::Ready,
        };
        let next = || Setup::new(terms.map_or(self.rule_set, |it| it.rule_set), Mode::Versus, 0);
        let is_counting =
            matches!(self.seen.status, RoomStatus::Countdown { .. }) && status == Status::Paused;
        VenueLook {
            door: Door::Online,
            status,
            setup: Some(self.round().map_or_else(next, |round| round.run().setup)),
            layers: 1 + u32::from(self.has_left_result),
            deadline,
            has_cover: status == Status::Ready,
            takes_pad: is_counting
                || self.is_guarded(self.seen.now)
                || matches!(status, Status::Fall | Status::Over),
            survives_reload: !self.has_company(),
            classes: if status == Status::Watch { " onlooker" } else { "" },
            legend: self.legend(),
            hear: |state, happening| match happening {
                Happening::Time => following::play_on(state),
                Happening::Act(action) => commands::act(state, action),
                Happening::Back => commands::go_back(state),
                Happening::Answer(_) => {}
                Happening::Settled => following::follow(state),
                Happening::Leaving => commands::say_farewell(state),
            },
        }
    }

    fn round(&self) -> Option<&Round> {
        self.room.round().filter(|_| !matches!(self.seen.stage, RoomStage::Halted | RoomStage::Gathering))
    }

    fn picture(&self, state: &AppState) -> Option<Picture> {
        let (curtain, round) = (self.curtain?, self.round()?);
        Some(Picture::of_field(round.game(), Aids::default()).behind(curtain, state.now()))
    }

    fn caption(&self, state: &AppState) -> Option<String> {
        let lang = state.lang();
        Some(match self.seen.stage {
            RoomStage::UnderWay if self.is_watching() => {
                lang.fill(text::online::WATCHING_NAME, &[&words::names(self, lang)[0]])
            }
            _ => [lang.say(text::Labelled::label(state.category().rule_set)), lang.say(text::ONLINE)]
                .join(" · "),
        })
    }
}
