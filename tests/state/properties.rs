//! What holds whatever the player, the browser and the storage do.

use brickfall::coach::protocol::Speed;
use brickfall::input::KEYS;
use brickfall::replay::{Run, fragment_of};
use brickfall::state::{Command, Dial, Page, Request, SETTINGS, Status, categories};
use brickfall::store::Document;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::common::games::for_any;
use crate::tab::Tab;

/// A kind of deed, and a number that fills in its details.
type Deed = (u8, usize);

fn deeds(most: usize) -> impl Strategy<Value = Vec<Deed>> {
    vec((0..32_u8, 0..100_000_usize), 0..most)
}

fn address() -> impl Strategy<Value = String> {
    let modes = prop::sample::select(&["marathon", "marathon", "sprint", "ultra", "dig", "daily", "zen"][..]);
    let rules = prop::sample::select(&["handheld", "colour", "modern"][..]);
    (rules, modes).prop_map(|(rules, mode)| format!("?rules={rules}&mode={mode}"))
}

fn pick<T: Clone>(choices: &[T], number: usize) -> T {
    choices[number % choices.len()].clone()
}

fn act(tab: &mut Tab, (kind, number): Deed) {
    let pages =
        [Page::Settings, Page::Controls, Page::Records, Page::Replays, Page::Coach, Page::Data, Page::Help];
    let requests = [
        Request::Watch,
        Request::Race,
        Request::Review,
        Request::WatchCoach,
        Request::RaceCoach(Speed::Swift),
    ];
    match kind {
        0..5 => tab.keys("Space"),
        5..8 => tab.hold(pick(&["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "KeyC"], number)),
        8..12 => tab.wait(number as u64 % 1500),
        12..15 => tab.request(Request::Tap(KEYS[number % KEYS.len()].action)),
        15..17 => tab.request(Request::CloseDialog),
        17 => tab.request(Request::Open(pick(&pages, number))),
        18 => tab.request(pick(&requests, number)),
        19..21 => tab.request(pick(&[tab.render(), vec![Request::CloseViewer]].concat(), number)),
        21 => tab.send(pick(&[Command::Away, Command::ReleaseAll, Command::Pad(number as u64)], number)),
        22 => tab.send(Command::Shown { focused: number % 3 > 0 }),
        23 => tab.hear_storage(),
        24 => tab.now += number as u64,
        25 => {
            let dials = [
                Dial::Setting(SETTINGS[number % SETTINGS.len()].setting),
                Dial::ReplayTime,
                Dial::ReplaySpeed,
            ];
            tab.send(Command::Adjust(pick(&dials, number), number as i64 / 100 % 12 - 1));
        }
        26 => tab.send(Command::Fragment(tab.state.run().map_or(String::new(), fragment_of))),
        27 => {
            let file = tab.download(Request::Export);
            tab.open_file(file);
        }
        28 => *tab = tab.reopened(),
        29 => tab.keys("Escape"),
        _ => drop(tab.answer()),
    }
}

#[test]
fn two_tabs_keep_every_best_and_a_save_that_plays() {
    for_any(150, (address(), vec(deeds(40), 1..8)), |(address, turns)| {
        let first = Tab::new(&address);
        let disk = first.disk.clone();
        let mut tabs = [first.reopened(), first];
        let mut bests = vec![0; categories().count()];
        for (turn, deeds) in turns.into_iter().enumerate() {
            for deed in deeds {
                let tab = &mut tabs[(turn + 1) % 2];
                act(tab, deed);
                tab.render();
                let notices = tab.notices();
                assert!(
                    !["damaged", "coach", "损坏", "教练"].iter().any(|it| notices.contains(it)),
                    "{notices}"
                );
                let records = Document::parse(&disk.read("records").unwrap_or_default()).records;
                for (best, category) in bests.iter_mut().zip(categories()) {
                    assert!(std::mem::replace(best, records.best(category)) <= records.best(category));
                }
            }
            for text in [disk.under("game"), disk.under("displaced"), disk.under("replay.")].concat() {
                let run = text.rsplit(';').next().unwrap();
                assert!(run == "none" || Run::decode(run).and_then(|run| run.play()).is_ok());
            }
        }
        (0..3).for_each(|_| tabs.iter_mut().for_each(Tab::hear_storage));
        let changes = disk.contents().changes.len();
        tabs.iter_mut().for_each(Tab::hear_storage);
        assert_eq!(disk.contents().changes.len(), changes, "the tabs answer each other for ever");
    });
}

#[test]
fn hiding_and_reopening_at_any_instant_changes_nothing() {
    for_any(150, (address(), deeds(60)), |(address, deeds)| {
        let mut tab = Tab::playing(&address, 0);
        deeds.into_iter().for_each(|deed| act(&mut tab, deed));
        tab.request(Request::CloseViewer);
        tab.send(Command::Away);
        let later = tab.reopened();
        assert_eq!(later.state.records(), tab.state.records());
        assert_eq!(later.status() == Status::Paused, tab.status() == Status::Paused);
        assert!(tab.status() != Status::Paused || later.run() == tab.run());
    });
}

#[test]
fn any_stored_text_is_refused_or_loaded_and_the_game_starts() {
    let edits = vec((any::<prop::sample::Index>(), 0..30_usize, vec(any::<char>(), 0..3)), 1..4);
    for_any(300, (any::<prop::sample::Index>(), edits), |(which, edits)| {
        let mut tab = Tab::playing("", 2);
        tab.restart_to_ready();
        tab.play(1);
        let (key, text) = which.get(&Vec::from_iter(tab.disk.values())).clone();
        let mut text: Vec<char> = text.chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), inserted);
        }
        tab.disk.contents().values.insert(key, text.into_iter().collect());
        let mut tab = tab.reopened();
        tab.request(Request::Export);
        tab.request(Request::Tap(brickfall::input::Action::Pause));
        tab.request(Request::Tap(brickfall::input::Action::Drop));
        tab.render();
        assert_eq!(tab.status(), Status::Fall);
    });
}
