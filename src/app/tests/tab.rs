//! One tab: what the browser does for the state, with a clock that the test turns.
//! What a player does in it is in `player.rs`. The fuzz target of the page includes this file alone.

use std::any::Any;
use std::collections::VecDeque;

use brickfall::app::game::Finished;
use brickfall::app::router::{Loaded, Part};
use brickfall::app::{
    AppState, CoachAnswer, Command, Context, Effect, FileCommand, Host, Request, Screen, StartConsulting,
    Status, Visit, shown,
};
use brickfall::screens::import::ImportMessage;
use brickfall::screens::result::GameResult;
use coach::Coach;
use engine::{Button, Game, Random};
use profile::store::Selection;
use profile::{Records, Setting, Totals};
use replay::Run;
use round::{Outcome, PageTime, Round};
use testing::storage::Disk;

pub const TODAY: u32 = 20_000;
pub const DAY_MS: u64 = 86_400_000;

struct FakeHost {
    random: Random,
    /// It holds the calendar, which the tabs of a device share.
    disk: Disk,
    seat: Option<String>,
}

impl Host for FakeHost {
    fn random(&mut self) -> u32 {
        u32::from_le_bytes([(); 4].map(|()| self.random.below(u8::MAX)))
    }

    fn unix_ms(&self) -> u64 {
        (i64::from(TODAY) + self.disk.contents().days_later) as u64 * DAY_MS
    }

    fn local_day(&self, unix_ms: u64) -> u32 {
        (unix_ms / DAY_MS) as u32
    }

    fn tab_seat(&self) -> Option<String> {
        self.seat.clone()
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
    /// While the network is slow, the parts that have been asked for. They wait for [`Tab::load_parts`].
    awaited_parts: Option<Vec<Part>>,
    coach: Coach,
    changes_heard: usize,
}

impl Tab {
    /// On a storage of its own.
    pub fn new(address: &str) -> Self {
        Self::open(&Disk::default(), address)
    }

    /// On another device, whose ids and seeds are its own.
    pub fn on_device(number: u32, address: &str) -> Self {
        Self::open(&Disk::numbered(number), address)
    }

    pub fn open(disk: &Disk, address: &str) -> Self {
        Self::open_slowly(disk, address).with_parts()
    }

    /// No part has come yet.
    pub fn open_slowly(disk: &Disk, address: &str) -> Self {
        Self::open_on(disk, address, Visit::default(), None)
    }

    pub fn on_phone(address: &str) -> Self {
        Self::open_on(&Disk::default(), address, Visit { is_by_touch: true, ..Visit::default() }, None)
            .with_parts()
    }

    /// `seat` is the one that the tab had in a room before a reload. No part has come yet.
    pub fn open_on(disk: &Disk, address: &str, device: Visit, seat: Option<String>) -> Self {
        let (query, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let visit = Visit { query: query.into(), fragment: fragment.into(), focused: true, ..device };
        disk.contents().tabs_opened += 1;
        let host = FakeHost { random: Random::new(disk.contents().tabs_opened, 0), disk: disk.clone(), seat };
        let state = AppState::new(Context::new(0, visit, Box::new(host), Box::new(disk.clone())));
        let (changes_heard, awaited_parts) = (disk.contents().changes.len(), Some(Vec::new()));
        let (effects, questions, coach) = Default::default();
        let mut tab = Self {
            state,
            disk: disk.clone(),
            now: 0,
            effects,
            questions,
            awaited_parts,
            coach,
            changes_heard,
        };
        tab.send(StartConsulting);
        tab
    }

    fn with_parts(mut self) -> Self {
        self.load_parts();
        self
    }

    /// From now on each part comes as soon as it is asked for.
    pub fn load_parts(&mut self) {
        for part in self.awaited_parts.take().unwrap_or_default() {
            self.send(Loaded(part, Some(part.opener())));
        }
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
                Effect::Load(part) => match &mut self.awaited_parts {
                    Some(parts) => parts.push(part),
                    None => self.send(Loaded(part, Some(part.opener()))),
                },
                _ => self.effects.push(effect),
            }
        }
    }

    /// The topmost screen of this type.
    #[track_caller]
    pub fn screen<S: Screen>(&self) -> &S {
        self.state.screen().expect("that screen is not open")
    }

    /// Whether the screen on top is of this type.
    pub fn is_at<S: Screen>(&self) -> bool {
        (self.state.dialog().unwrap_or(self.state.shown()) as &dyn Any).is::<S>()
    }

    /// What a view would be given.
    pub fn read<S: Screen, T>(&self, part: impl FnOnce(&S, &Context) -> Option<T>) -> Option<T> {
        part(self.state.screen()?, self.context())
    }

    pub fn context(&self) -> &Context {
        self.state.context()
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

    pub fn download(&mut self, command: impl Request) -> String {
        self.send(command);
        let place = self.effects.iter().rposition(|it| matches!(it, Effect::Download { .. }));
        let Some(Effect::Download { text, .. }) = place.map(|it| self.effects.remove(it)) else {
            panic!("no download")
        };
        text
    }

    pub fn open_file(&mut self, text: impl Into<String>) {
        self.send(FileCommand::Open(Ok(text.into())));
    }

    /// Takes all that the file holds.
    pub fn import(&mut self, text: impl Into<String>) {
        self.import_only(text, Selection::ALL);
    }

    pub fn import_only(&mut self, text: impl Into<String>, selection: Selection) {
        self.open_file(text);
        self.send(ImportMessage::Choose(selection));
        self.send(ImportMessage::Import);
    }

    pub fn export(&mut self) -> String {
        self.download(FileCommand::Export)
    }

    /// Nothing is due but the look at the date, once a minute.
    pub fn is_at_rest(&self) -> bool {
        self.state.next_deadline().is_none_or(|due| due > self.now + 1000)
    }

    pub fn totals(&self) -> Totals {
        self.context().profile().totals.sum()
    }

    pub fn status(&self) -> Status {
        self.state.status()
    }

    pub fn round(&self) -> &Round {
        self.state.round().unwrap()
    }

    pub fn result(&self) -> &Finished {
        &self.screen::<GameResult>().0
    }

    /// Of the result that is open.
    pub fn outcome(&self) -> Outcome {
        self.result().round.outcome()
    }

    pub fn records(&self) -> &Records {
        &self.context().profile().records
    }

    /// The ids of the unfinished games, newest first.
    pub fn saved_games(&self) -> Vec<u32> {
        self.context().profile().games.all().iter().map(|game| game.entry.id).collect()
    }

    pub fn game(&self) -> &Game {
        self.round().game()
    }

    pub fn run(&self) -> Run {
        self.round().run().clone()
    }

    /// The fragment that challenges a friend to the game on the field.
    pub fn challenge_link(&self) -> String {
        format!("#{}", self.round().outcome().challenge().encode())
    }

    pub fn pieces(&self) -> u32 {
        self.game().tally().pieces
    }

    pub fn setting(&self, setting: Setting) -> u16 {
        self.context().settings().text(setting).parse().unwrap()
    }

    pub fn best(&self) -> u64 {
        self.records().best(self.state.category(), self.state.table()).map_or(0, |best| best.tally.score)
    }

    pub fn notices(&self) -> String {
        self.context().notices.words(self.state.lang()).join("|")
    }

    pub fn coach_says(&self) -> String {
        self.context().coach.words().unwrap_or_default().into()
    }

    pub fn speech(&self) -> String {
        shown::speech(&self.state)
    }

    /// The cells of the field that have this class.
    pub fn cells(&self, class: &str) -> usize {
        let field = shown::field(&self.state);
        let squares = field.rows_from_top().flatten();
        squares.filter(|square| square.class().split(' ').any(|other| other == class)).count()
    }
}

/// The `code` of a default key.
pub fn key_of(button: Button) -> &'static str {
    match button {
        Button::Left => "ArrowLeft",
        Button::Right => "ArrowRight",
        Button::SoftDrop => "ArrowDown",
        Button::HardDrop => "Space",
        Button::RotateCw => "KeyX",
        Button::RotateCcw => "KeyZ",
        Button::Rotate180 => "KeyA",
        Button::Hold => "KeyC",
    }
}

#[track_caller]
pub fn assert_says(words: &str, part: &str) {
    assert!(words.contains(part), "{part:?} is not in {words:?}");
}
