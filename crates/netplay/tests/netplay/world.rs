//! Tabs that drive their rooms as the page does, and lines that may delay, lose, repeat and reorder.

use std::collections::{BTreeMap, VecDeque};

use engine::{Button, Game, Random, RuleSet};
use netplay::{
    Ending, Frame, HostOrder, PageLoad, Report, Room, RoomEvent, RoomSettings, RoomStatus, RoundKind, Secret,
};
use replay::FirstTo;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const THIRD: usize = 2;
pub const STEP_MS: u64 = 10;
const DATE: u64 = 1_800_000_000_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Network {
    pub delay_ms: u64,
    /// Up to this many tens of milliseconds more, which reorders frames.
    pub jitter: u8,
    /// In a hundred.
    pub lost: u8,
    pub repeated: u8,
}

/// Given a tab and a frame that it sends, returns the frame as it leaves the relay.
pub type Relay = Box<dyn FnMut(&Tab, &[u8]) -> Vec<u8>>;

pub struct Tab {
    pub room: Room,
    /// Its snapshot and the logs, as its browser has them.
    pub saved: (String, Option<String>),
    /// Its frames vanish, and it gets none, without its being told.
    pub is_in_tunnel: bool,
    pub is_closed: bool,
    pub last_report: Option<Report>,
    pub sent: Traffic,
    pub received: Traffic,
    deadline: Option<u64>,
}

#[derive(Default)]
pub struct Traffic {
    /// The time and size of each frame of the last second.
    recent: VecDeque<(u64, usize)>,
    bytes: usize,
    pub most_a_second: usize,
}

impl Traffic {
    pub fn count(&mut self, now: u64, frame: &[u8]) {
        while let Some((_, bytes)) = self.recent.pop_front_if(|(at, _)| *at + 1000 <= now) {
            self.bytes -= bytes;
        }
        self.recent.push_back((now, frame.len()));
        self.bytes += frame.len();
        self.most_a_second = self.most_a_second.max(self.bytes);
    }
}

pub struct World {
    pub now: u64,
    pub network: Network,
    pub tabs: Vec<Tab>,
    /// Whether the tabs keep snapshots, which is most of the work of a very long round.
    pub saves: bool,
    relay: Relay,
    random: Random,
    /// By time of arrival and order of sending: the tab and the frame.
    in_flight: BTreeMap<(u64, u32), (usize, Vec<u8>)>,
    posted: u32,
}

pub fn battle(rule_set: RuleSet, first_to: i64) -> RoomSettings {
    RoomSettings { rule_set, first_to: FirstTo::nearest(first_to), ..RoomSettings::default() }
}

pub fn race() -> RoomSettings {
    RoomSettings { kind: RoundKind::Race, ..RoomSettings::default() }
}

pub fn simulated_relay() -> Relay {
    Box::new(
        |tab, frame| if frame.is_empty() { Vec::new() } else { [&tab.room.stamp().0[..], frame].concat() },
    )
}

impl World {
    /// With only the host.
    pub fn new(seed: u32, settings: RoomSettings, network: Network, relay: Relay) -> Self {
        let (random, in_flight) = (Random::new(seed, 99), BTreeMap::new());
        let mut world =
            Self { now: 0, network, tabs: Vec::new(), saves: true, relay, random, in_flight, posted: 0 };
        let room = Room::found(world.secret(), settings, world.page_load());
        world.open(room);
        world
    }

    /// So many members on a clean network, none of them ready.
    pub fn lobby(settings: RoomSettings, members: usize) -> Self {
        let mut world =
            Self::new(1, settings, Network { delay_ms: 20, ..Network::default() }, simulated_relay());
        (1..members).for_each(|_| _ = world.join_and_wait());
        world.run(4000);
        world
    }

    /// The same, just after their first pieces have come.
    pub fn playing(settings: RoomSettings, members: usize) -> Self {
        let mut world = Self::lobby(settings, members);
        world.start_round();
        world
    }

    /// With every open tab that has a seat.
    pub fn start_round(&mut self) {
        let seated: Vec<_> = self.open_tabs().filter(|&tab| self.room(tab).is_seated()).collect();
        seated.iter().for_each(|&tab| self.tell(tab, RoomEvent::Ready(true)));
        let plays =
            |world: &World, tab| world.status(tab) == RoomStatus::Playing && world.own_game(tab).now() > 1000;
        self.run_until(|world| seated.iter().all(|&tab| plays(world, tab)));
    }

    pub fn below(&mut self, bound: u8) -> u8 {
        self.random.below(bound)
    }

    pub fn secret(&mut self) -> Secret {
        Secret::new(u128::from_le_bytes([(); 16].map(|()| self.below(255))))
    }

    pub fn page_load(&mut self) -> PageLoad {
        PageLoad {
            now: self.now,
            unix_ms: DATE + self.now,
            random: u32::from_le_bytes([(); 4].map(|()| self.below(255))),
        }
    }

    pub fn join(&mut self) -> usize {
        let room = Room::join(self.room(HOST).code(), self.secret(), self.page_load());
        self.open(room)
    }

    pub fn join_and_wait(&mut self) -> usize {
        let tab = self.join();
        self.run_until(|world| !matches!(world.status(tab), RoomStatus::Connecting | RoomStatus::Empty));
        tab
    }

    pub fn open(&mut self, room: Room) -> usize {
        let (saved, is_in_tunnel, is_closed, last_report, sent, received, deadline) = Default::default();
        self.tabs.push(Tab { room, saved, is_in_tunnel, is_closed, last_report, sent, received, deadline });
        self.tell(self.tabs.len() - 1, RoomEvent::Connected(true));
        self.tabs.len() - 1
    }

    pub fn restored(&mut self, tab: usize) -> Room {
        let (page_load, (snapshot, logs)) = (self.page_load(), &self.tabs[tab].saved);
        Room::restore(snapshot, logs.as_deref(), page_load).unwrap()
    }

    /// As a crash would: it says nothing, and saves nothing more.
    pub fn close(&mut self, tab: usize) {
        self.tabs[tab].is_closed = true;
    }

    pub fn reload(&mut self, tab: usize) {
        self.tabs[tab].room = self.restored(tab).knocking(false);
        (self.tabs[tab].is_closed, self.tabs[tab].sent.recent, self.tabs[tab].sent.bytes) =
            Default::default();
        self.tell(tab, RoomEvent::Connected(true));
    }

    pub fn save_logs(&mut self, tab: usize) {
        self.tabs[tab].saved.1 = self.room(tab).saved_logs();
    }

    pub fn order(&mut self, tab: usize, order: HostOrder) {
        self.tell(tab, RoomEvent::Host(order));
    }

    pub fn tell(&mut self, index: usize, event: RoomEvent) {
        if self.tabs[index].is_closed {
            return;
        }
        self.tabs[index].room.handle(self.now, event);
        if self.room(index).is_vacant() {
            let restored = self.restored(index);
            self.tabs[index].room.enter(restored);
            self.tabs[index].room.handle(self.now, RoomEvent::Tick);
        }
        let (now, tab) = (self.now, &mut self.tabs[index]);
        let frames = tab.room.take_frames();
        if self.saves && !frames.is_empty() {
            tab.room.take_snapshot().into_iter().for_each(|snapshot| tab.saved.0 = snapshot);
        }
        tab.deadline = tab.room.next_deadline();
        assert!(tab.deadline.is_none_or(|at| at > now), "the page would spin");
        for frame in frames {
            self.tabs[index].sent.count(now, &frame);
            if let Ok(Frame::Report(report)) = Frame::read(&frame) {
                self.tabs[index].last_report = Some(*report);
            }
            if !self.tabs[index].is_in_tunnel {
                self.post(index, &frame);
            }
        }
    }

    /// Whatever the bytes are, they go under that tab's stamp.
    pub fn post(&mut self, from: usize, frame: &[u8]) {
        let Network { delay_ms, jitter, lost, repeated } = self.network;
        let frame = (self.relay)(&self.tabs[from], frame);
        for to in (0..self.tabs.len()).filter(|&to| (to == from) == frame.is_empty()) {
            for _ in 0..u8::from(self.below(100) >= lost) + u8::from(self.below(100) < repeated) {
                let at = self.now + delay_ms + STEP_MS * u64::from(self.below(jitter + 1));
                self.posted += 1;
                self.in_flight.insert((at, self.posted), (to, frame.clone()));
            }
        }
    }

    pub fn post_report(&mut self, from: usize, report: Report) {
        self.post(from, &Frame::Report(Box::new(report)).to_bytes());
    }

    pub fn step(&mut self) {
        self.now += STEP_MS;
        while let Some(first) = self.in_flight.first_entry().filter(|first| first.key().0 <= self.now) {
            let (to, frame) = first.remove();
            if !self.tabs[to].is_in_tunnel {
                self.tabs[to].received.count(self.now, &frame);
                self.tell(to, RoomEvent::Frame(&frame));
            }
        }
        for tab in 0..self.tabs.len() {
            if self.tabs[tab].deadline.is_some_and(|at| at <= self.now) {
                self.tell(tab, RoomEvent::Tick);
            }
        }
    }

    pub fn run(&mut self, ms: u64) {
        (0..ms / STEP_MS).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&World) -> bool) {
        let end = self.now + 90_000;
        while !is_done(self) {
            assert!(self.now < end, "stuck at {:?}", self.statuses());
            self.step();
        }
    }

    pub fn tap(&mut self, tab: usize, button: Button) {
        self.tell(tab, RoomEvent::Press(button));
        self.tell(tab, RoomEvent::Release(button));
    }

    /// Drops pieces until this player's game ends.
    pub fn top_out(&mut self, tab: usize) {
        while self.own_game(tab).end().is_none() {
            assert_eq!(self.status(tab), RoomStatus::Playing);
            self.run(30);
            self.tap(tab, Button::HardDrop);
        }
    }

    pub fn open_tabs(&self) -> impl Iterator<Item = usize> {
        (0..self.tabs.len()).filter(|&tab| !self.tabs[tab].is_closed && self.status(tab) != RoomStatus::Left)
    }

    pub fn room(&self, tab: usize) -> &Room {
        &self.tabs[tab].room
    }

    pub fn status(&self, tab: usize) -> RoomStatus {
        self.room(tab).status()
    }

    pub fn statuses(&self) -> Vec<RoomStatus> {
        self.open_tabs().map(|tab| self.status(tab)).collect()
    }

    pub fn own_game(&self, tab: usize) -> &Game {
        self.room(tab).round().unwrap().game()
    }

    /// Each player's tab and ending, best first, after checking that every open tab has the same.
    #[track_caller]
    pub fn order_of_finish(&self) -> Vec<(usize, Option<Ending>)> {
        let tab_of = |stamp| self.tabs.iter().position(|tab| tab.room.stamp() == stamp).unwrap();
        let order = |tab| {
            Vec::from_iter(self.room(tab).standings().iter().map(|it| (tab_of(it.member.stamp), it.ending)))
        };
        let orders: Vec<_> = self.open_tabs().map(order).collect();
        assert!(orders.iter().all(|order| *order == orders[0]), "{orders:?}");
        orders[0].clone()
    }

    /// Each member's wins in the match and points in the room, in the order of their coming, after the same check.
    #[track_caller]
    pub fn scores(&self) -> Vec<(u8, u16)> {
        let scores = |tab| {
            Vec::from_iter(self.room(tab).state().unwrap().members.iter().map(|it| (it.wins, it.points)))
        };
        let all: Vec<_> = self.open_tabs().map(scores).collect();
        assert!(all.iter().all(|scores| *scores == all[0]), "{all:?}");
        all[0].clone()
    }

    /// What this tab last said, as if it were saying it anew.
    pub fn next_report(&self, tab: usize) -> Report {
        let report = self.tabs[tab].last_report.clone().unwrap();
        Report { serial: report.serial + 1, ..report }
    }
}
