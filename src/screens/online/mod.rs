//! Playing online: a [`netplay::Room`] and its socket to the relay, and the screen on which a code is typed.

mod cards;
mod connection;
mod join;
mod leaving;
mod message;
mod open;
mod qr;
mod stage;
mod storage;
mod sync;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;
mod words;

use cards::Cards;
pub use cards::{
    Board, Crowd, Interruption, Readiness, RoomResult, Row, Unavailable, WaitingRoom, is_loopback,
};
use connection::Connection;
use engine::{Handling, Setup};
pub use join::{Join, JoinMessage};
pub use message::OnlineMessage;
use netplay::{Room, RoomCode, RoomStatus, Stamp};
pub use open::{has_link, open};
pub use qr::QrPicture;
use round::{Curtain, PageTime, Round};
use stage::{EndedRound, RoomSoFar, RoomStage};
use storage::SeatStorage;

use crate::app::{Context, Event, Reload, Route, Screen, ScreenKind, Status, Target};
use crate::input::{Action, EarlyPresses};
use crate::text::{self, Text};
use crate::widgets::{Aids, Picture};

pub struct Online {
    room: Room,
    /// The invitation, as the address holds it.
    fragment: String,
    storage: SeatStorage,
    connection: Connection,
    dialog: Option<RoomDialog>,
    /// Where the player was going when they were asked whether to leave.
    next: Option<Target>,
    early: EarlyPresses,
    /// The room hears of it only while the player could see a round begin.
    wants_to_play: bool,
    /// The player has asked to be another member, so a seat that some tab has is passed over.
    wants_free_seat: bool,
    is_hidden: bool,
    /// What the room was last told: whether its socket is open, whether it is hidden, and the handling.
    told: Option<(bool, bool, Handling)>,
    /// From a result or a round that they watch, the player has gone to the code, the names and the settings.
    shows_room: bool,
    /// It stays until the player leaves it, even if another round begins without them.
    ended: Option<EndedRound>,
    /// The seed of the last round that has been offered to the records.
    recorded: Option<u32>,
    cards: Cards,
    /// When they are next worked out for what has come from the others. Thirty players send a hundred frames a
    /// second, and neither those nor the player's keys should pay for it.
    cards_at: PageTime,
    /// The request that is being handled is such a frame.
    has_frame: bool,
    curtain: Option<Curtain>,
    /// Until then, a press only runs on from the round that has ended or stopped.
    quiet_at: PageTime,
    seen: RoomSoFar,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RoomDialog {
    QrCode,
    /// Whether the player really means to leave.
    Leaving,
    /// These two are the host's.
    Member(Stamp),
    EndingRound,
}

impl Online {
    fn new(room: Room, storage: SeatStorage, context: &Context) -> Self {
        Self {
            fragment: room.code().fragment(),
            // It was offered when it ended, and the player may have deleted it since.
            recorded: room.round_state().filter(|round| round.is_over()).map(|round| round.seed),
            room,
            storage,
            connection: Connection::new(context.relay, context.now),
            dialog: None,
            next: None,
            early: EarlyPresses::default(),
            wants_to_play: false,
            wants_free_seat: false,
            is_hidden: false,
            told: None,
            shows_room: false,
            ended: None,
            cards: Cards::default(),
            cards_at: 0,
            has_frame: false,
            curtain: None,
            quiet_at: 0,
            seen: RoomSoFar::new(context.now),
        }
    }

    fn is_watching(&self) -> bool {
        self.room.own_player().is_none()
    }

    /// Whether the round has more to show than the console's two boards.
    fn has_crowd(&self) -> bool {
        self.room.round_state().is_some_and(|round| !round.is_duel())
    }

    fn ignores_presses(&self, now: PageTime) -> bool {
        now < self.quiet_at || self.seen.stage == RoomStage::Curtain
    }

    pub fn own_nickname(&self) -> &str {
        self.room.nickname()
    }

    pub fn code(&self) -> RoomCode {
        self.room.code()
    }

    pub fn crowd(&self) -> &Crowd {
        &self.cards.crowd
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
            Event::Time => self.advance(context),
            Event::Tick if context.now >= self.cards_at => self.refresh_cards(context),
            Event::Action(action) => self.act(action, context),
            Event::Socket(event) => self.hear_socket(event, context),
            Event::Settled => self.settle(context),
            Event::Disrupted if self.status(context.now) == Status::Fall => self.act(Action::Pause, context),
            Event::Covered => (self.dialog, self.next) = (None, None),
            Event::Closed => self.say_farewell(context),
            _ => {}
        }
    }

    fn back(&mut self, context: &mut Context) {
        self.go_back(context);
    }

    fn asks_before_leaving(&mut self, next: &mut Target) -> bool {
        self.hold_back(next)
    }

    fn back_steps(&self) -> u32 {
        1 + u32::from(self.shows_room)
    }

    fn deadline(&self, _: PageTime) -> Option<PageTime> {
        self.seen.deadline
    }

    /// A tab has one socket, and so is in one room at a time.
    fn take_route(&mut self, route: &Route, context: &mut Context) -> bool {
        let Route::Online(link) = route else { return false };
        let is_own = RoomCode::in_link(link) == Some(Ok(self.code()));
        if !is_own && open::leads_to_room(link) && self.cost_of_leaving().is_none() {
            context.close();
        }
        is_own
    }

    fn link(&self) -> Option<&str> {
        Some(&self.fragment)
    }

    fn reload(&self) -> Reload {
        if self.room.state().is_some_and(|state| state.members.len() > 1) {
            Reload::Never
        } else {
            Reload::Hidden
        }
    }

    fn takes_pad(&self, now: PageTime) -> bool {
        match self.status(now) {
            Status::Fall | Status::Over => true,
            Status::Paused if matches!(self.seen.status, RoomStatus::Countdown { .. }) => true,
            _ => self.ignores_presses(now),
        }
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        Some(match (action, self.seen.stage) {
            (_, RoomStage::OnField) if self.is_watching() => return None,
            (Action::Pause, RoomStage::OnField) if self.room.is_paused() => text::UNPAUSE,
            (Action::Pause, RoomStage::OnField) => text::PAUSE,
            (Action::HardDrop, RoomStage::WaitingRoom | RoomStage::Result) if self.may_be_ready() => {
                text::I_AM_READY
            }
            _ => return None,
        })
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(match self.dialog? {
            RoomDialog::QrCode => text::QR_CODE,
            RoomDialog::Leaving => text::LEAVE_THE_ROOM,
            RoomDialog::Member(_) => text::MEMBER,
            RoomDialog::EndingRound => text::END_THE_ROUND,
        })
    }

    fn status(&self, _: PageTime) -> Status {
        match (self.seen.stage, self.seen.status) {
            (RoomStage::OnField | RoomStage::Stands, RoomStatus::Watching) => Status::Watch,
            (RoomStage::OnField, RoomStatus::Playing) => Status::Fall,
            (RoomStage::OnField, RoomStatus::Deciding) | (RoomStage::Curtain, _) => Status::Over,
            (RoomStage::OnField, _) => Status::Paused,
            _ => Status::Ready,
        }
    }

    fn round(&self) -> Option<&Round> {
        match self.seen.stage {
            RoomStage::OnField | RoomStage::Curtain => self.room.round(),
            RoomStage::Result => self.ended.as_ref()?.round.as_ref(),
            _ => None,
        }
    }

    fn setup(&self, _: &Context) -> Option<Setup> {
        let of_room = || {
            let under_way =
                self.room.round_state().filter(|round| !round.is_over()).map(|round| round.settings);
            under_way.or(self.room.state().map(|state| state.settings)).unwrap_or_default().setup(0)
        };
        Some(self.round().map_or_else(of_room, |round| round.run().setup))
    }

    fn picture(&self, context: &Context) -> Option<Picture> {
        let curtain = self.curtain.filter(|_| self.seen.stage == RoomStage::Curtain)?;
        Some(Picture::of_field(self.round()?.game(), Aids::default()).behind(curtain, context.now))
    }

    fn caption(&self, context: &Context) -> Option<String> {
        let lang = context.lang();
        Some(match self.watched_names(context) {
            Some([name, _]) => lang.fill(text::WATCHING_NAME, &[&name]),
            None if self.has_crowd() => self.crowd().caption.clone(),
            None => words::game_name(self.room.round_state()?.settings, lang),
        })
    }

    fn board_names(&self, context: &Context) -> Option<[String; 2]> {
        words::pair(&self.room, context.lang())
    }
}
