//! Tabs that drive their rooms as the page does, and a relay that may delay, lose, repeat and reorder.

use std::collections::{BTreeMap, VecDeque};

use engine::{Button, Game, Random, RuleSet};
use netplay::{Invite, MatchSettings, PageLoad, Room, RoomEvent, RoomReport, RoomStatus, Token};
use replay::FirstTo;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const WATCHER: usize = 2;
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

pub struct Tab {
    pub room: Room,
    pub saved: String,
    /// Its frames vanish, and it gets none, without its being told.
    pub is_in_tunnel: bool,
    pub last_frame: Vec<u8>,
    /// The time and size of each frame of the last second.
    sent: VecDeque<(u64, usize)>,
    pub most_bytes_a_second: usize,
    pub bytes: usize,
}

pub struct World {
    pub now: u64,
    pub network: Network,
    pub tabs: Vec<Tab>,
    /// If not, a snapshot is taken only by [`World::save`].
    pub saves_when_due: bool,
    random: Random,
    /// By time of arrival and order of sending: the tab and the frame.
    in_flight: BTreeMap<(u64, u32), (usize, Vec<u8>)>,
    posted: u32,
}

pub fn invite() -> Invite {
    Invite::new(*b"sixteen whole by")
}

pub fn match_settings(rule_set: RuleSet, first_to: i64) -> MatchSettings {
    MatchSettings { rule_set, first_to: FirstTo::nearest(first_to) }
}

impl World {
    /// With only the host.
    pub fn new(seed: u32, match_settings: MatchSettings, network: Network) -> Self {
        let (random, in_flight) = (Random::new(seed, 99), BTreeMap::new());
        let mut world =
            Self { now: 0, network, tabs: Vec::new(), saves_when_due: true, random, in_flight, posted: 0 };
        let room = Room::host(invite(), match_settings, world.page_load());
        world.open(room);
        world
    }

    /// Two players on a clean network, just after their first pieces have come.
    pub fn playing(match_settings: MatchSettings, delay_ms: u64) -> Self {
        let mut world = Self::new(1, match_settings, Network { delay_ms, ..Network::default() });
        world.join();
        world.start_round();
        world
    }

    pub fn start_round(&mut self) {
        self.run_until(|world| world.status(GUEST) != RoomStatus::Connecting);
        self.run(1000 + 2 * self.network.delay_ms);
        [HOST, GUEST].into_iter().for_each(|tab| self.tell(tab, RoomEvent::Ready(true)));
        let is_playing =
            |world: &World, tab| world.status(tab) == RoomStatus::Playing && world.game(tab, 0).now() > 1000;
        self.run_until(|world| is_playing(world, HOST) && is_playing(world, GUEST));
    }

    pub fn below(&mut self, bound: u8) -> u8 {
        self.random.below(bound)
    }

    pub fn page_load(&mut self) -> PageLoad {
        let random = u64::from_le_bytes([(); 8].map(|()| self.below(255)));
        PageLoad { now: self.now, unix_ms: DATE + self.now, random }
    }

    pub fn join(&mut self) -> usize {
        let room = Room::join(invite(), self.page_load());
        self.open(room)
    }

    pub fn open(&mut self, room: Room) -> usize {
        let (saved, last_frame, sent) = (room.snapshot(), Vec::new(), VecDeque::new());
        self.tabs.push(Tab {
            room,
            saved,
            is_in_tunnel: false,
            last_frame,
            sent,
            most_bytes_a_second: 0,
            bytes: 0,
        });
        self.tell(self.tabs.len() - 1, RoomEvent::Connected(true));
        self.tabs.len() - 1
    }

    pub fn save(&mut self, tab: usize) {
        self.tabs[tab].saved = self.tabs[tab].room.snapshot();
    }

    pub fn reload(&mut self, tab: usize) {
        self.now += STEP_MS;
        let page_load = self.page_load();
        self.tabs[tab].room = Room::restore(&self.tabs[tab].saved, page_load).unwrap();
        self.tabs[tab].sent.clear();
        self.tell(tab, RoomEvent::Connected(true));
    }

    pub fn tell(&mut self, index: usize, event: RoomEvent) {
        let (now, tab) = (self.now, &mut self.tabs[index]);
        tab.room.handle(now, event);
        if tab.room.take_save_due() && self.saves_when_due {
            tab.saved = tab.room.snapshot();
        }
        let frame = tab.room.take_frame();
        assert!(tab.room.next_deadline().is_none_or(|at| at > now), "the page would spin");
        let Some(frame) = frame else { return };
        tab.sent.retain(|&(at, _)| at + 1000 > now);
        tab.sent.push_back((now, frame.len()));
        tab.most_bytes_a_second = tab.most_bytes_a_second.max(tab.sent.iter().map(|it| it.1).sum());
        tab.bytes += frame.len();
        if !tab.is_in_tunnel {
            self.post(index, &frame);
        }
        self.tabs[index].last_frame = frame;
    }

    pub fn post(&mut self, from: usize, frame: &[u8]) {
        let Network { delay_ms, jitter, lost, repeated } = self.network;
        for to in (0..self.tabs.len()).filter(|&to| to != from) {
            for _ in 0..u8::from(self.below(100) >= lost) + u8::from(self.below(100) < repeated) {
                let at = self.now + delay_ms + STEP_MS * u64::from(self.below(jitter + 1));
                self.posted += 1;
                self.in_flight.insert((at, self.posted), (to, frame.into()));
            }
        }
    }

    pub fn step(&mut self) {
        self.now += STEP_MS;
        while let Some(first) = self.in_flight.first_entry().filter(|first| first.key().0 <= self.now) {
            let (to, frame) = first.remove();
            if !self.tabs[to].is_in_tunnel {
                self.tell(to, RoomEvent::Frame(&frame));
            }
        }
        for tab in 0..self.tabs.len() {
            if self.tabs[tab].room.next_deadline().is_some_and(|at| at <= self.now) {
                self.tell(tab, RoomEvent::Tick);
            }
        }
    }

    pub fn run(&mut self, ms: u64) {
        (0..ms / STEP_MS).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&World) -> bool) {
        let end = self.now + 60_000;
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
        while self.game(tab, 0).end().is_none() {
            assert_eq!(self.status(tab), RoomStatus::Playing);
            self.run(30);
            self.tap(tab, Button::HardDrop);
        }
    }

    pub fn status(&self, tab: usize) -> RoomStatus {
        self.tabs[tab].room.status()
    }

    pub fn statuses(&self) -> Vec<RoomStatus> {
        self.tabs.iter().map(|tab| tab.room.status()).collect()
    }

    pub fn game(&self, tab: usize, board: usize) -> &Game {
        self.tabs[tab].room.round().unwrap().seats()[board].game()
    }

    /// What this tab last said, as if it were saying it anew.
    pub fn next_report(&self, tab: usize) -> (Token, RoomReport) {
        let (token, report) = RoomReport::of_frame(&self.tabs[tab].last_frame).unwrap();
        let report = report.unwrap();
        (token, RoomReport { serial: report.serial + 1, ..report })
    }
}
