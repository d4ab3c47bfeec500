//! Playing online: a [`netplay::Room`], and its socket to the relay.

mod cards;
mod connection;
mod message;
mod open;
mod qr;
mod sync;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;
mod words;

pub use cards::{
    Interruption, Readiness, RoomResult, Unavailable, WaitingRoom, is_loopback, match_settings_name,
};
use connection::Connection;
use encoding::envelope::ReadError;
use engine::{Mode, RuleSet, Setup};
pub use message::OnlineMessage;
use netplay::{Invite, MatchSettings, Room, RoomEvent, RoomStatus, Stall};
pub use open::{has_link, open};
pub use qr::QrPicture;
use round::{Curtain, PageTime, Round};

use crate::app::{Context, Event, Reload, Route, Screen, ScreenKind, Status};
use crate::input::{Action, EarlyPresses};
use crate::text::{self, Labelled, Text};
use crate::widgets::{Aids, Picture};

pub struct Online {
    room: Room,
    /// The invitation, as the address holds it.
    fragment: String,
    connection: Connection,
    dialog: Option<RoomDialog>,
    early: EarlyPresses,
    /// The player's own choice, which the screen has until the host is heard.
    rule_set: RuleSet,
    /// The room hears of it only while the player could see a round begin.
    wants_to_play: bool,
    is_hidden: bool,
    /// From a result, the player has gone back to the link, the names and the match settings.
    has_left_result: bool,
    /// They have been there or to another screen since the round ended, so a win is no longer news.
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
    match_settings: Option<MatchSettings>,
    deadline: Option<PageTime>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RoomStage {
    /// There is no room to show, only a word on why.
    Unavailable,
    WaitingRoom,
    UnderWay,
    Curtain,
    Result,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RoomDialog {
    QrCode,
    /// Whether the player really means to leave.
    Leaving,
}

impl Online {
    fn new(room: Room, connection: Connection, rule_set: RuleSet, now: PageTime) -> Self {
        let (status, stage) = (room.status(), RoomStage::Unavailable);
        let mut online = Self {
            fragment: room.invite().fragment(),
            room,
            connection,
            dialog: None,
            early: EarlyPresses::default(),
            rule_set,
            wants_to_play: false,
            is_hidden: false,
            has_left_result: false,
            was_result_left: false,
            curtain: None,
            quiet_at: 0,
            saved_at: now,
            seen: RoomSoFar { now, status, stage, round_id: None, match_settings: None, deadline: None },
        };
        online.seen = online.as_of(now);
        online
    }

    fn as_of(&self, now: PageTime) -> RoomSoFar {
        let (room, status) = (&self.room, self.room.status());
        let is_strange = room.seat().is_none() && (room.match_settings().is_none() || !room.has_guest());
        let stage = match status {
            _ if status == RoomStatus::Replaced || self.connection.has_given_up() => RoomStage::Unavailable,
            _ if room.is_under_way() => RoomStage::UnderWay,
            _ if room.round().is_none() && (is_strange || !self.connection.has_relay()) => {
                RoomStage::Unavailable
            }
            _ if room.round().is_none() || self.has_left_result => RoomStage::WaitingRoom,
            _ if self.curtain.is_some_and(|curtain| !curtain.is_gone(now)) => RoomStage::Curtain,
            _ => RoomStage::Result,
        };
        let deadlines = [
            room.next_deadline(),
            self.connection.next_deadline(),
            self.curtain.and_then(|curtain| curtain.next_deadline(now)),
            Some(self.quiet_at).filter(|&at| at > now),
        ];
        let (round_id, deadline) =
            (room.round().map(|it| it.run().id), deadlines.into_iter().flatten().min());
        RoomSoFar { now, status, stage, round_id, match_settings: room.match_settings(), deadline }
    }

    fn is_watching(&self) -> bool {
        self.room.seat().is_none()
    }

    fn has_company(&self) -> bool {
        self.room.has_guest() && self.room.stall() != Some(Stall::Left(1))
    }

    fn ignores_presses(&self, now: PageTime) -> bool {
        now < self.quiet_at || self.seen.stage == RoomStage::Curtain
    }

    pub fn own_nickname(&self) -> &str {
        self.room.nicknames()[0]
    }

    pub fn invite_link(&self, context: &Context) -> String {
        context.visit.link_to(&self.fragment)
    }
}

impl Screen for Online {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Activity
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Time => {
                self.room.handle(context.now, RoomEvent::Tick);
                self.feel(context);
            }
            Event::Action(action) => self.act(action, context),
            Event::Socket(event) => self.hear_socket(event, context),
            Event::Settled => self.settle(context),
            Event::Disrupted if self.status(context.now) == Status::Fall => self.act(Action::Pause, context),
            Event::Covered => self.dialog = None,
            Event::Closed => self.say_farewell(context),
            _ => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        self.go_back(context);
    }

    fn back_steps(&self) -> u32 {
        1 + u32::from(self.has_left_result)
    }

    fn deadline(&self, _: PageTime) -> Option<PageTime> {
        self.seen.deadline
    }

    /// A tab has one socket, and so is in one room at a time.
    fn take_route(&mut self, route: &Route, context: &mut Context) -> bool {
        let Route::Online(link) = route else { return false };
        let invite = Invite::find(link);
        if invite != Ok(self.room.invite()) && invite != Err(ReadError::Cut) {
            context.close();
        }
        invite == Ok(self.room.invite())
    }

    fn link(&self) -> Option<&str> {
        Some(&self.fragment)
    }

    fn reload(&self) -> Reload {
        if self.has_company() { Reload::Never } else { Reload::Hidden }
    }

    fn takes_pad(&self, now: PageTime) -> bool {
        match self.status(now) {
            Status::Fall | Status::Over => true,
            Status::Paused if matches!(self.seen.status, RoomStatus::Countdown { .. }) => true,
            _ => self.ignores_presses(now),
        }
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        Some(match (action, self.seen.stage, self.seen.status) {
            _ if self.is_watching() => return None,
            (Action::Pause, RoomStage::UnderWay, _) if self.room.is_paused() => text::UNPAUSE,
            (Action::Pause, RoomStage::UnderWay, _) => text::PAUSE,
            (_, RoomStage::UnderWay | RoomStage::Unavailable, _) => return None,
            _ if !self.has_company() => return None,
            (Action::HardDrop, RoomStage::Result, RoomStatus::MatchOver { .. }) => text::REMATCH,
            (Action::HardDrop, ..) => text::I_AM_READY,
            _ => return None,
        })
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(match self.dialog? {
            RoomDialog::QrCode => text::QR_CODE,
            RoomDialog::Leaving => text::LEAVE_THE_ROOM,
        })
    }

    fn status(&self, _: PageTime) -> Status {
        match (self.seen.stage, self.seen.status) {
            (RoomStage::UnderWay, _) if self.is_watching() => Status::Watch,
            (RoomStage::UnderWay, RoomStatus::Playing) => Status::Fall,
            (RoomStage::UnderWay, RoomStatus::Deciding) | (RoomStage::Curtain, _) => Status::Over,
            (RoomStage::UnderWay, _) => Status::Paused,
            _ => Status::Ready,
        }
    }

    fn round(&self) -> Option<&Round> {
        self.room
            .round()
            .filter(|_| !matches!(self.seen.stage, RoomStage::Unavailable | RoomStage::WaitingRoom))
    }

    fn setup(&self, _: &Context) -> Option<Setup> {
        let next =
            || Setup::new(self.seen.match_settings.map_or(self.rule_set, |it| it.rule_set), Mode::Versus, 0);
        Some(self.round().map_or_else(next, |round| round.run().setup))
    }

    fn picture(&self, context: &Context) -> Option<Picture> {
        Some(Picture::of_field(self.round()?.game(), Aids::default()).behind(self.curtain?, context.now))
    }

    fn caption(&self, context: &Context) -> Option<String> {
        let lang = context.lang();
        Some(match self.watched_names(context) {
            Some([name, _]) => lang.fill(text::WATCHING_NAME, &[&name]),
            None => [lang.say(self.setup(context)?.rule_set().label()), lang.say(text::ONLINE)].join(" · "),
        })
    }

    fn board_names(&self, context: &Context) -> Option<[String; 2]> {
        Some(words::names(self, context.lang()))
    }
}
