//! What holds whatever a player does on two devices, in two tabs of each, with files passed both ways.

use std::cell::Cell;
use std::collections::BTreeSet;

use profile::progress::Progress;
use profile::store::{Selection, Store};
use profile::{Category, Item, ItemKind, Table, Totals};
use proptest::collection::vec;
use replay::Run;
use strum::VariantArray;
use testing::games::for_any;
use testing::storage::Disk;

use crate::app::tests::tab::Tab;
use crate::app::{Command, Route, Status};
use crate::input::Action;
use crate::screens::editor::EditorMessage;
use crate::screens::learn::LearnMessage;
use crate::screens::learn::content::{Course, Lesson};

/// What a device holds, without the ids and the order that are its own.
#[derive(Clone, Debug, PartialEq)]
struct Held {
    items: BTreeSet<Item>,
    /// Of the results that have one.
    replays: BTreeSet<(u64, String)>,
    games: Vec<Run>,
    totals: Totals,
    progress: Progress,
    bests: Vec<Option<u64>>,
}

fn store_on(disk: &Disk) -> Store {
    Store::open(Box::new(disk.copy()), 1, 0)
}

fn tables() -> impl Iterator<Item = (Category, Table)> {
    Category::all()
        .into_iter()
        .flat_map(|category| Table::VARIANTS.iter().map(move |&table| (category, table)))
}

impl Held {
    fn on(disk: &Disk) -> Self {
        let mut store = store_on(disk);
        // This enters the game in progress, as any file has it.
        store.export();
        let (drawings, profile) = (store.drawings(), store.profile().clone());
        let results = profile.records.entries().iter().map(|entry| ItemKind::Result.item(entry.identity));
        let replay = |id| Some(store.load_replay(id)?.unwrap().with_id(0).encode());
        let replays =
            profile.records.entries().iter().filter_map(|it| Some((it.identity, replay(it.id)?))).collect();
        let mut games: Vec<_> = profile
            .games
            .all()
            .iter()
            .map(|it| store.load_game(it.entry.id).unwrap().run.with_id(0))
            .collect();
        games.sort_by_key(Run::encode);
        Self {
            items: results
                .chain(profile.games.all().iter().map(|it| it.item()))
                .chain(drawings.iter().map(|it| it.item()))
                .collect(),
            replays,
            games,
            totals: profile.totals.sum(),
            progress: Progress::of(&profile.records),
            bests: tables().map(|(category, table)| profile.records.best_figure(category, table)).collect(),
        }
    }
}

fn imported(disk: &Disk, file: &str) -> Disk {
    let disk = disk.copy();
    let mut tab = Tab::open(&disk, "");
    tab.import_only(file, Selection { settings: false, ..Selection::ALL });
    assert!(tab.notices().ends_with("Imported."), "{}", tab.notices());
    disk
}

/// Returns the games that it started and the pieces that it played without help.
fn act(tab: &mut Tab, kind: u8, number: usize) -> (u32, u32) {
    let pick = |ids: Vec<u32>| ids.get(number % ids.len().max(1)).copied().unwrap_or(0);
    match kind {
        0..5 => {
            if tab.status() == Status::Paused {
                tab.keys("KeyP");
            }
            tab.play(0);
            let (before, is_unaided) = (tab.pieces(), tab.run().marks.is_unaided());
            (0..number % 4).for_each(|_| tab.keys(["ArrowLeft", "ArrowRight"][number / 4 % 2]));
            tab.play(if kind == 0 { 1000 } else { 1 + number as u32 % 3 });
            let pieces = tab.pieces() - before;
            tab.send(Command::Back);
            return if is_unaided { ((before == 0).into(), pieces) } else { (0, 0) };
        }
        5 => tab.quit(),
        6 | 7 => tab.send(Route::Continue(pick(tab.saved_games()))),
        8 => tab.send(Command::Tap(Action::Rewind)),
        9 => tab.delete_result(pick(tab.records().entries().iter().map(|it| it.id).collect())),
        10 if tab.status() == Status::Ready => tab.delete_game(pick(tab.saved_games())),
        11..14 => {
            tab.visit("#editor");
            let id = pick(store_on(&tab.disk).drawings().iter().map(|it| it.id).collect());
            tab.send(match number % 5 {
                0 => EditorMessage::StartAfresh,
                1 => EditorMessage::DeleteDrawing(id),
                2 => EditorMessage::RenameDrawing(id, format!("名 {number};")),
                _ => EditorMessage::OpenDrawing(id),
            });
            tab.send(Command::CloseDialog);
            tab.send(EditorMessage::Touch(((number % 10) as i8, (number / 10 % 20) as i8), false));
            tab.send(EditorMessage::Leave);
        }
        14 => {
            tab.visit("#learn");
            tab.send(LearnMessage::Open(Course::Lesson(Lesson::Flat).exercises().next().unwrap()));
            tab.send(LearnMessage::Start);
            tab.keys(["Space", "ArrowLeft Space"][number % 2]);
            (0..2).for_each(|_| tab.send(LearnMessage::Back));
        }
        _ => tab.disk.contents().days_later += 1,
    }
    (0, 0)
}

/// Whatever has left `before` was deleted, has a later version, or has aged out.
fn assert_nothing_is_lost(before: &Held, disk: &Disk) {
    let (after, mut store) = (Held::on(disk), store_on(disk));
    store.export();
    let records = &store.profile().records;
    for &item in before.items.difference(&after.items) {
        let has_aged_out = item.kind == ItemKind::Result && records.recent().len() >= 20;
        assert!(records.removals.is_gone(item) || has_aged_out, "{item:?} is lost");
    }
    let was_deleted = records.removals.all().iter().any(|it| records.removals.is_deleted(it.item));
    for (((category, _), old), new) in tables().zip(&before.bests).zip(&after.bests) {
        let holds = old.is_none_or(|old| new.is_some_and(|new| !category.prefers(old, new)));
        assert!(holds || was_deleted, "{category:?} fell from {old:?} to {new:?}");
    }
}

#[test]
fn merging_commutes_changes_nothing_twice_loses_nothing_and_counts_each_piece_once() {
    let (forks, deletions) = (Cell::new(0), Cell::new(0));
    let steps = vec((0..4_usize, 0..21_u8, 0..100_000_usize), 0..60);
    for_any(60, (0..3_usize, steps), |(mode, steps)| {
        let address = ["?mode=zen", "?rules=modern&mode=marathon", "?rules=modern&mode=ultra"][mode];
        let disks = [1, 2].map(Disk::numbered);
        let mut tabs = [0, 0, 1, 1].map(|device| Tab::open(&disks[device], address));
        let (mut files, mut played, mut in_hand) = (Vec::new(), (0, 0), 0);
        for (next, kind, number) in steps {
            if next != in_hand && number % 2 == 0 {
                tabs[in_hand].send(Command::Away);
                in_hand = next;
                tabs[in_hand].send(Command::Shown { focused: true });
            }
            let tab = &mut tabs[in_hand];
            let before = Held::on(&tab.disk);
            match kind {
                16 => *tab = Tab::open(&tab.disk, address),
                17 | 18 => files.push(tab.export()),
                19.. if !files.is_empty() => {
                    let selection = Selection { settings: false, deleted: number % 5 == 0, ..Selection::ALL };
                    tab.import_only(&files[files.len() - 1 - number % files.len().min(3)], selection);
                    assert_nothing_is_lost(&before, &tab.disk);
                }
                _ => {
                    let (games, pieces) = act(tab, kind, number);
                    played = (played.0 + games, played.1 + pieces);
                    let totals = Held::on(&tab.disk).totals.since(before.totals);
                    assert_eq!((totals.games, totals.pieces), (games, pieces), "{kind}");
                }
            }
            tab.send(Command::Tap(Action::Share));
            tab.send(Command::CloseDialog);
        }

        let files = disks.each_ref().map(|disk| Tab::open(disk, "").export());
        let merged = [imported(&disks[0], &files[1]), imported(&disks[1], &files[0])];
        let held = merged.each_ref().map(Held::on);
        assert_eq!(held[0], held[1]);
        assert_eq!((held[0].totals.games, held[0].totals.pieces), played);
        for (disk, merged) in disks.iter().zip(&merged) {
            assert_nothing_is_lost(&Held::on(disk), merged);
            files.iter().for_each(|file| assert_eq!(Held::on(&imported(merged, file)), held[0]));
        }
        let store = store_on(&merged[0]);
        let removals = &store.profile().records.removals;
        let origins: Vec<_> =
            held[0].items.iter().filter(|it| it.kind != ItemKind::Game).map(|it| it.identity >> 31).collect();
        forks.set(forks.get() + origins.windows(2).filter(|pair| pair[0] == pair[1]).count());
        deletions
            .set(deletions.get() + removals.all().iter().filter(|it| removals.is_deleted(it.item)).count());
    });
    assert!(forks.get() > 3 && deletions.get() > 20, "{forks:?} {deletions:?}");
}
