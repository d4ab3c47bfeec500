//! What holds whatever the player, the browser and the storage do.

use std::cell::Cell;

use coach::protocol::Speed;
use engine::Game;
use profile::{Category, Setting, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use replay::{Marks, Run, fragment_of};
use strum::VariantArray;
use testing::games::for_any;
use testing::storage::Disk;

use crate::app::game::viewer::ReplaySpeed;
use crate::app::tests::tab::Tab;
use crate::app::{Command, FileCommand, Page, Route, Status};
use crate::input::pad::PadReading;
use crate::input::{Action, KEYS};
use crate::screens::replay::ReplayMessage;
use crate::screens::settings::SettingsMessage;

/// A kind of step, and a number that fills in its details.
type Step = (u8, usize);

fn steps_of(most: usize) -> impl Strategy<Value = Vec<Step>> {
    vec((0..34_u8, 0..100_000_usize), 0..most)
}

fn address() -> impl Strategy<Value = String> {
    let modes = prop::sample::select(&["marathon", "marathon", "sprint", "ultra", "dig", "daily", "zen"][..]);
    let rules = prop::sample::select(&["handheld", "colour", "modern"][..]);
    (rules, modes).prop_map(|(rules, mode)| format!("?rules={rules}&mode={mode}"))
}

fn pick<T: Clone>(choices: &[T], number: usize) -> T {
    choices[number % choices.len()].clone()
}

/// A replay is a run, and a game ends with one.
fn stored_runs(disk: &Disk, start: &str) -> impl Iterator<Item = Run> {
    disk.under(start).into_iter().map(|text| Run::decode(text.rsplit("run=").next().unwrap()).unwrap())
}

fn act(tab: &mut Tab, (kind, number): Step) {
    let results: Vec<_> = tab.records().entries().iter().map(|entry| entry.id).chain([0]).collect();
    let (result, action) = (pick(&results, number / 7), KEYS[number / 7 % KEYS.len()].action);
    let viewer = [
        ReplayMessage::Seek(number as u32),
        ReplayMessage::SetSpeed(pick(ReplaySpeed::VARIANTS, number)),
        ReplayMessage::TakeOver,
        ReplayMessage::Race,
    ];
    match kind {
        0..5 => tab.keys("Space"),
        5..8 => tab.hold(pick(&["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp", "KeyC"], number)),
        8..12 => tab.wait(number as u64 % 1500),
        12..15 => tab.send(Command::Tap(action)),
        15..17 => tab.send(Command::CloseDialog),
        17 => tab.send(Route::Menu(pick(Page::VARIANTS, number))),
        18 if number % 3 == 0 => tab.send(Command::Back),
        18 => tab.send(pick(&[Route::Replay, Route::Analysis(number / 2 % 2)], number)),
        19 => match number % 7 {
            0 => tab.send(Route::Watch(result)),
            1 => tab.send(Route::Race(result)),
            2 => tab.watch_coach(),
            3 => tab.race_coach(Speed::Swift),
            4 => tab.send(SettingsMessage::Bind(action)),
            5 => tab.change_keys(SettingsMessage::ResetKeys),
            _ => tab.send(Route::Continue(pick(&[tab.saved_games(), vec![0]].concat(), number / 7))),
        },
        20 => tab.send(pick(&viewer, number)),
        21 => tab.send(pick(
            &[
                Command::Away,
                Command::ReleaseAll,
                Command::Pads(vec![PadReading { slot: 0, down: number as u64 }]),
            ],
            number,
        )),
        22 => tab.send(Command::Shown { focused: number % 3 > 0 }),
        23 => tab.hear_storage(),
        24 => tab.now += number as u64,
        25 => {
            let values = ["-1", "0", "1", "7", "modern", "colour", "sprint", "zen", "zh", "original"];
            tab.set(pick(Setting::VARIANTS, number), pick(&values, number / 100));
        }
        26 => {
            let link = tab.state.round().map(|round| fragment_of(round.run()));
            tab.send(Command::Fragment(link.unwrap_or_default()));
        }
        27 => {
            let file = tab.export();
            tab.import(file);
        }
        28 => *tab = tab.reopened(),
        29 => tab.keys("Escape"),
        30 => {
            tab.set(Setting::Opponent, pick(&["local", "local", "coach"], number));
            tab.set(Setting::FirstTo, number % 3 + 1);
            if tab.status() == Status::Ready {
                tab.send(Route::Versus);
            }
        }
        _ => drop(tab.answer()),
    }
    // Whatever the state is, it can be shown.
    let _ = (tab.cells("c"), tab.speech(), tab.coach_says());
}

#[test]
fn two_tabs_keep_every_best_and_a_save_that_plays() {
    for_any(150, (address(), vec(steps_of(40), 1..8)), |(address, turns)| {
        let first = Tab::new(&address);
        let disk = first.disk.clone();
        let mut tabs = [first.reopened(), first];
        let mut bests = vec![None; Category::all().len()];
        for (turn, steps) in turns.into_iter().enumerate() {
            for step in steps {
                let tab = &mut tabs[(turn + 1) % 2];
                act(tab, step);
                let notices = tab.notices();
                assert!(
                    !["damaged", "coach", "损坏", "教练"].iter().any(|it| notices.contains(it)),
                    "{notices}"
                );
                let records = Tab::open(&disk.copy(), "").records().clone();
                for (best, category) in bests.iter_mut().zip(Category::all()) {
                    let now = records
                        .best_figure(category, Table::Ranked)
                        .filter(|_| !category.is_ranked_by_time());
                    assert!(std::mem::replace(best, now) <= now);
                }
            }
            for run in stored_runs(&disk, "v2.game.").chain(stored_runs(&disk, "v2.replay.")) {
                assert!(run.play().is_ok());
            }
        }
        (0..3).for_each(|_| tabs.iter_mut().for_each(Tab::hear_storage));
        let changes = disk.contents().changes.len();
        tabs.iter_mut().for_each(Tab::hear_storage);
        assert_eq!(disk.contents().changes.len(), changes, "the tabs answer each other for ever");
    });
}

/// The stored games of ten pieces or more.
fn real_games(disk: &Disk) -> Vec<(Run, Game)> {
    let runs = stored_runs(disk, "v2.game.");
    runs.map(|run| (run.clone(), run.play().unwrap())).filter(|(_, game)| game.tally().pieces >= 10).collect()
}

/// Steps that begin, replace and bring in games, to go between the others.
fn replace_game(tab: &mut Tab, (kind, number): Step, address: &str, friend: &mut Tab) -> String {
    let mut notices = String::new();
    match kind % 8 {
        0..3 => {
            tab.send(Command::CloseDialog);
            tab.send(Command::Tap(Action::HardDrop));
            // A notice goes after some seconds of play.
            notices = tab.notices();
            if tab.status() == Status::Fall
                && tab.context().settings().bindings.acts_like(&Default::default())
            {
                let goal = tab.pieces() + 11;
                tab.play_well(0, |game| game.tally().pieces >= goal);
            }
        }
        3 => tab.send(Command::Tap(pick(
            &[Action::Restart, Action::Quit, Action::Continue, Action::Rewind],
            number,
        ))),
        4 => *tab = Tab::open(&tab.disk, address),
        5 => tab.send(Command::Fragment(fragment_of(&friend.run()))),
        6 => tab.send(Command::Fragment(friend.challenge_link())),
        _ => tab.import(friend.export()),
    }
    notices + &tab.notices()
}

#[test]
fn a_game_of_ten_pieces_is_always_in_play_on_the_list_or_finished_and_no_best_falls() {
    let (games_seen, games_told_of) = (Cell::new(0), Cell::new(0));
    for_any(
        60,
        (address(), address(), vec((any::<bool>(), 0..3_u8, (0..34_u8, 0..100_000_usize)), 0..300)),
        |(first, other, steps)| {
            let mut friend = Tab::on_device(1, &other);
            friend.play_well(0, |game| game.tally().pieces >= 12);
            let first = Tab::new(&first);
            let (disk, mut tabs) = (first.disk.clone(), [first.reopened(), first]);
            let (mut in_hand, mut bests) = (0, vec![None; Category::all().len()]);
            for (replaces, switch, step) in steps {
                in_hand ^= usize::from(switch == 0 && step.1 % 4 == 0);
                let tab = &mut tabs[in_hand];
                (0..4).for_each(|_| tab.send(Command::Dismiss(0)));
                let before = real_games(&disk);
                let played = tab.state.live_round().map(|round| round.run().id);
                let notices = if replaces {
                    replace_game(tab, step, &other, &mut friend)
                } else {
                    act(tab, step);
                    tab.notices()
                };

                let (after, replays) = (stored_runs(&disk, "v2.game."), stored_runs(&disk, "v2.replay."));
                let kept: Vec<_> =
                    after.chain(replays.filter(|run| run.play().unwrap().end().is_some())).collect();
                let now = tab.state.live_round().filter(|round| Some(round.run().id) != played);
                for (run, game) in before {
                    let is_kept = kept.iter().any(|later| later.continues(&run));
                    let was_rewound = now.is_some_and(|it| {
                        it.run().marks.contains(Marks::REWOUND) && it.run().setup == run.setup
                    });
                    let was_retried = now.is_some_and(|it| {
                        it.game().tally().pieces == 0 && it.run().setup.mode() == run.setup.mode()
                    }) && run.setup.mode().is_timed()
                        && !game.is_well_under_way();
                    let was_told = ["shortest left it", "已移出"].iter().any(|words| notices.contains(words));
                    assert!(
                        is_kept || was_rewound || was_retried || was_told,
                        "{step:?} lost {:?}",
                        run.setup
                    );
                    games_seen.set(games_seen.get() + 1);
                    games_told_of.set(games_told_of.get() + u32::from(!is_kept && was_told));
                }
                let records = Tab::open(&disk.copy(), "").records().clone();
                for (best, category) in bests.iter_mut().zip(Category::all()) {
                    let (old, new) = (*best, records.best_figure(category, Table::Ranked));
                    assert!(old.is_none_or(|old| new.is_some_and(|new| !category.prefers(old, new))));
                    *best = new;
                }
            }
        },
    );
    assert!(games_seen.get() > 5000 && games_told_of.get() > 0, "{games_seen:?} {games_told_of:?}");
}

#[test]
fn hiding_and_reopening_at_any_instant_changes_nothing() {
    for_any(150, (address(), steps_of(60)), |(address, steps)| {
        let mut tab = Tab::playing(&address, 0);
        steps.into_iter().for_each(|step| act(&mut tab, step));
        tab.send(Command::CloseDialog);
        if tab.status() == Status::Watch {
            tab.send(Command::Back);
        }
        tab.send(Command::Away);
        let later = tab.reopened();
        assert_eq!(later.records(), tab.records());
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
        tab.send(FileCommand::Export);
        tab.send(Command::Tap(Action::Pause));
        tab.send(Command::Tap(Action::HardDrop));
        assert_eq!(tab.status(), Status::Fall);
    });
}
