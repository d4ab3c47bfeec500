//! One tab: what the browser does for the state, with a clock that the test turns.

use std::collections::VecDeque;

use brickfall::input::KeyPress;
use brickfall::input::pad::PadReading;
use brickfall::state::{
    AppState, CoachAnswer, Command, Door, Effect, Finished, Host, MenuCommand, Request, SortLink,
    StartConsulting, StartVersus, Status, TransferCommand, Visit, shown,
};
use coach::Coach;
use engine::{Button, Game, Random};
use profile::store::Selection;
use profile::{Records, Setting, Totals};
use replay::Run;
use round::{PageTime, Round};

use testing::storage::Disk;

pub const TODAY: u32 = 20_000;
const DAY_MS: u64 = 86_400_000;

struct Machine(Random, Disk);

impl Host for Machine {
    fn random(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.0.below(u8::MAX)))
    }

    fn unix_ms(&self) -> u64 {
        (i64::from(TODAY) + self.1.contents().days_later) as u64 * DAY_MS
    }

    fn local_day(&self, unix_ms: u64) -> u32 {
        (unix_ms / DAY_MS) as u32
    }
}

pub struct Tab {
    pub state: AppState,
    pub disk: Disk,
    pub now: PageTime,
    /// All but the saves and the questions.
    pub effects: Vec<Effect>,
    /// They wait for [`Tab::answer`].
    pub questions: VecDeque<Vec<u8>>,
    coach: Coach,
    changes_heard: usize,
}

impl Tab {
    /// On a storage of its own.
    pub fn new(address: &str) -> Self {
        Self::open(&Disk::default(), address)
    }

    pub fn open(disk: &Disk, address: &str) -> Self {
        Self::open_on(disk, address, Visit::default())
    }

    pub fn on_phone(address: &str) -> Self {
        Self::open_on(&Disk::default(), address, Visit { is_by_touch: true, ..Visit::default() })
    }

    fn open_on(disk: &Disk, address: &str, device: Visit) -> Self {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let visit = Visit { query: query.into(), fragment: fragment.into(), focused: true, ..device };
        disk.contents().tabs_opened += 1;
        let random = Random::new(disk.contents().tabs_opened, 0);
        let host = Machine(random, disk.clone());
        let state = AppState::new(0, visit, Box::new(host), Box::new(disk.clone()));
        let changes_heard = disk.contents().changes.len();
        let (effects, questions, coach) = Default::default();
        let mut tab = Self { state, disk: disk.clone(), now: 0, effects, questions, coach, changes_heard };
        tab.send(StartConsulting);
        tab
    }

    /// As the page does when it shows anything of versus.
    pub fn with_versus(mut self) -> Self {
        self.send(StartVersus);
        self
    }

    /// A game in which `pieces` have been dropped.
    pub fn playing(address: &str, pieces: u32) -> Self {
        let mut tab = Self::new(address);
        tab.play(pieces);
        tab
    }

    /// Another tab on the same storage. This one is told nothing.
    pub fn reopened(&self) -> Self {
        Self::open(&self.disk, "")
    }

    pub fn send(&mut self, request: impl Request) {
        for effect in self.state.handle(self.now, request) {
            match effect {
                Effect::SaveSoon => self.send(Command::Save),
                Effect::Ask(question) => self.questions.push_back(question),
                Effect::StopCoach => (self.questions, self.coach) = Default::default(),
                _ => self.effects.push(effect),
            }
        }
        // The page loads the part that a link waits for.
        if self.state.activity().venue().is_some_and(|venue| venue.look().door == Door::Hall) {
            self.send(SortLink);
        }
    }

    pub fn set(&mut self, setting: Setting, value: impl ToString) {
        self.send(MenuCommand::Set(setting, value.to_string()));
    }

    pub fn wait(&mut self, ms: PageTime) {
        let until = self.now + ms;
        for _ in 0..100_000 {
            let Some(due) = self.state.next_deadline().filter(|&due| due <= until) else {
                self.now = until;
                return;
            };
            self.now = self.now.max(due);
            self.send(Command::Tick);
        }
        panic!("the timer spins at {}", self.now);
    }

    pub fn hold(&mut self, code: &str) {
        self.send(Command::KeyDown(KeyPress::of(code)));
    }

    /// The controls that are down on the only pad.
    pub fn pad(&mut self, down: u64) {
        self.send(Command::Pads(vec![PadReading { slot: 0, down }]));
    }

    /// Taps each of the codes between the spaces.
    pub fn keys(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.hold(code);
            self.send(Command::KeyUp(code.into()));
        }
    }

    /// Starts or resumes a game if need be, and drops that many pieces unless it ends first.
    pub fn play(&mut self, pieces: u32) {
        if self.status() != Status::Fall {
            self.keys("Space");
        }
        let goal = self.pieces() + pieces;
        while self.status() == Status::Fall && (self.pieces() < goal || self.game().piece().is_none()) {
            if self.pieces() < goal && self.game().piece().is_some() {
                self.keys("Space");
            }
            self.wait(50);
        }
    }

    pub fn play_to_ready(&mut self) {
        self.play(1000);
        self.wait(2000);
    }

    pub fn restart_to_ready(&mut self) {
        self.keys("KeyR");
        self.wait(2000);
    }

    /// Answers the oldest question, if there is one.
    pub fn answer(&mut self) -> bool {
        let Some(question) = self.questions.pop_front() else { return false };
        let answer = self.coach.answer_bytes(&question);
        self.send(CoachAnswer(answer));
        true
    }

    pub fn answer_all(&mut self) {
        while self.answer() {}
    }

    /// Delivers the storage events that are due.
    pub fn hear_storage(&mut self) {
        let changes = self.disk.contents().changes[self.changes_heard..].to_vec();
        self.changes_heard += changes.len();
        changes.into_iter().for_each(|key| self.send(Command::Stored(Some(key))));
    }

    pub fn download(&mut self, command: TransferCommand) -> String {
        self.send(command);
        let place = self.effects.iter().rposition(|it| matches!(it, Effect::Download { .. }));
        let Some(Effect::Download { text, .. }) = place.map(|it| self.effects.remove(it)) else {
            panic!("no download")
        };
        text
    }

    pub fn open_file(&mut self, text: impl Into<String>) {
        self.send(TransferCommand::Open(Ok(text.into())));
    }

    /// Takes all that the file holds.
    pub fn import(&mut self, text: impl Into<String>) {
        self.import_only(text, Selection::ALL);
    }

    pub fn import_only(&mut self, text: impl Into<String>, selection: Selection) {
        self.open_file(text);
        self.send(TransferCommand::Choose(selection));
        self.send(TransferCommand::Import);
    }

    pub fn export(&mut self) -> String {
        self.download(TransferCommand::Export)
    }

    /// Nothing is due but the look at the date, once a minute.
    pub fn is_at_rest(&self) -> bool {
        self.state.next_deadline().is_none_or(|due| due > self.now + 1000)
    }

    pub fn totals(&self) -> Totals {
        self.state.profile().totals.sum()
    }

    pub fn status(&self) -> Status {
        self.state.status()
    }

    pub fn round(&self) -> &Round {
        self.state.activity().round().unwrap()
    }

    pub fn result(&self) -> &Finished {
        self.state.activity().finished().unwrap()
    }

    pub fn records(&self) -> &Records {
        &self.state.profile().records
    }

    /// The ids of the unfinished games, newest first.
    pub fn saved_games(&self) -> Vec<u32> {
        self.state.profile().games.all().iter().map(|game| game.entry.id).collect()
    }

    pub fn game(&self) -> &Game {
        self.round().game()
    }

    pub fn run(&self) -> Run {
        self.round().run().clone()
    }

    pub fn pieces(&self) -> u32 {
        self.game().tally().pieces
    }

    pub fn setting(&self, setting: Setting) -> u16 {
        self.state.settings().text(setting).parse().unwrap()
    }

    pub fn best(&self) -> u64 {
        self.records().best(self.state.category(), self.state.table()).map_or(0, |best| best.tally.score)
    }

    pub fn notices(&self) -> String {
        self.state.notices().words(self.state.lang()).join("|")
    }

    pub fn coach_says(&self) -> String {
        self.state.coaching().words().unwrap_or_default().into()
    }

    pub fn speech(&self) -> String {
        shown::speech(&self.state)
    }

    /// The cells of the field that have this class.
    pub fn cells(&self, class: &str) -> usize {
        let squares = shown::field(&self.state).into_squares_from_top();
        squares.iter().filter(|square| square.class().split(' ').any(|other| other == class)).count()
    }
}

/// The `code` of a default key.
pub fn key_of(button: Button) -> &'static str {
    match button {
        Button::Left => "ArrowLeft",
        Button::Right => "ArrowRight",
        Button::Down => "ArrowDown",
        Button::Drop => "Space",
        Button::Turn => "KeyX",
        Button::TurnBack => "KeyZ",
        Button::HalfTurn => "KeyA",
        Button::Hold => "KeyC",
    }
}

#[track_caller]
pub fn assert_says(words: &str, part: &str) {
    assert!(words.contains(part), "{part:?} is not in {words:?}");
}
