//! One tab: what `app.rs` does for the state, with a clock that the test turns.

use std::collections::VecDeque;

use brickfall::coach::Coach;
use brickfall::engine::{Game, Random};
use brickfall::replay::Run;
use brickfall::screens::{self, Block, Glance, Scope};
use brickfall::state::{AppState, Command, Effect, Host, Request, Setting, Status, Visit, Wall};

use crate::storage::Disk;

pub const TODAY: u32 = 20_000;
const DAY_MS: u64 = 86_400_000;

struct Machine(Random);

impl Host for Machine {
    fn random(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.0.below(u8::MAX)))
    }

    fn unix_ms(&self) -> u64 {
        u64::from(TODAY) * DAY_MS
    }

    fn local_day(&self, unix_ms: u64) -> u32 {
        (unix_ms / DAY_MS) as u32
    }
}

pub struct Tab {
    pub state: AppState,
    pub disk: Disk,
    pub now: Wall,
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
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let visit =
            Visit { query: query.into(), fragment: fragment.into(), focused: true, ..Visit::default() };
        disk.contents().tabs_opened += 1;
        let host = Machine(Random::new(disk.contents().tabs_opened, 0));
        let state = AppState::new(0, visit, Box::new(host), Box::new(disk.clone()));
        let changes_heard = disk.contents().changes.len();
        let (effects, questions, coach) = Default::default();
        let mut tab = Self { state, disk: disk.clone(), now: 0, effects, questions, coach, changes_heard };
        tab.send(Command::Tick);
        tab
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

    pub fn send(&mut self, command: Command) {
        let glance = Glance::before(&self.state, &command);
        let before = glance.map(|_| self.panels());
        let effects = self.state.handle(self.now, command);
        // The page redraws nothing outside a command's scope, so every test checks that it need not.
        let scope = Scope::since(glance, &self.state) as usize;
        if let Some(before) = before {
            assert_eq!(self.panels()[scope..], before[scope..]);
        }
        for effect in effects {
            match effect {
                Effect::SaveSoon => self.send(Command::Save),
                Effect::Ask(question) => self.questions.push_back(question),
                Effect::StopCoach => (self.questions, self.coach) = Default::default(),
                _ => self.effects.push(effect),
            }
        }
    }

    pub fn request(&mut self, request: Request) {
        self.send(Command::Request(request));
    }

    pub fn set(&mut self, setting: Setting, value: u16) {
        self.request(Request::Set(setting, value));
    }

    pub fn wait(&mut self, ms: Wall) {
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
        self.send(Command::KeyDown { code: code.into(), typed: None, shift: false });
    }

    /// Taps each of the codes between the spaces.
    pub fn keys(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.hold(code);
            self.send(Command::Release(code.into()));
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
        self.send(Command::Answer(Some(answer)));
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

    pub fn download(&mut self, request: Request) -> String {
        self.request(request);
        let Some(Effect::Download { text, .. }) = self.effects.pop() else { panic!("no download") };
        text
    }

    pub fn open_file(&mut self, bytes: impl Into<Vec<u8>>) {
        self.send(Command::File(Ok(bytes.into())));
    }

    pub fn status(&self) -> Status {
        self.state.status()
    }

    pub fn game(&self) -> &Game {
        self.state.game().unwrap()
    }

    pub fn run(&self) -> Run {
        self.state.run().unwrap().clone()
    }

    pub fn pieces(&self) -> u32 {
        self.game().tally().pieces
    }

    pub fn setting(&self, setting: Setting) -> u16 {
        self.state.settings().get(setting)
    }

    pub fn best(&self) -> u64 {
        self.state.records().best(self.state.category())
    }

    pub fn notices(&self) -> String {
        words(&screens::notices(&self.state))
    }

    pub fn overlay(&self) -> String {
        words(&screens::overlay(&self.state))
    }

    /// The cells of the field that have this class.
    pub fn cells(&self, class: &str) -> usize {
        let cells = screens::field(&self.state).rows.concat();
        cells.iter().filter(|cell| cell.class().split(' ').any(|other| other == class)).count()
    }

    /// Draws every screen, and returns the buttons on them.
    pub fn render(&self) -> Vec<Request> {
        let _ = (screens::field(&self.state), screens::speech(&self.state));
        let buttons = |block| if let Block::Line { buttons, .. } = block { buttons } else { Vec::new() };
        self.panels()
            .into_iter()
            .flat_map(|(blocks, _)| blocks)
            .flat_map(buttons)
            .map(|button| button.request)
            .collect()
    }

    /// What lies in the scopes past the field: the LCD, and the rest of the page.
    fn panels(&self) -> [(Vec<Block>, String); 2] {
        use screens::*;
        let state = &self.state;
        let blocks =
            |parts: &[fn(&AppState) -> Vec<Block>]| parts.iter().flat_map(|part| part(state)).collect();
        [
            (blocks(&[callouts, ticker, pieces, readouts]), jolt(state).into()),
            (blocks(&[dialog, legend, notices, overlay, transport]), skin(state) + dialog_title(state)),
        ]
    }
}

pub fn words(blocks: &[Block]) -> String {
    let mut words = Vec::new();
    for block in blocks {
        if let Block::Line { label, note, buttons, .. } = block {
            words
                .extend([label, note].into_iter().chain(buttons.iter().map(|button| &button.label)).cloned());
        }
    }
    words.retain(|word| !word.is_empty());
    words.join("|")
}

#[track_caller]
pub fn assert_says(words: &str, part: &str) {
    assert!(words.contains(part), "{part:?} is not in {words:?}");
}
