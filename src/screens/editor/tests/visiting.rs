//! The editor in a tab: the ways in and out, storage, and a pad.

use engine::RuleSet;
use profile::store::Store;
use testing::storage::Disk;

use super::support::editor;
use crate::app::tests::tab::{Tab, assert_says};
use crate::app::{Command, Effect, Status};
use crate::screens::editor::EditorMessage::*;
use crate::screens::editor::drawing::Drawing;
use crate::screens::editor::{
    EDITOR_LINK, EditorMessage, EditorPanel, MOMENT_LINK, STRETCH_LINK, Stretch, StretchMessage, TypedField,
};

const KEY: &str = "v2.drawing";
const STORED: &str = include_str!("../../../../tests/formats/2/drawing.txt");
const REPLAY: &str = include_str!("../../../../tests/golden/modern-1-zen.txt");
const A_T: &str = "https://fumen.zui.jp/?v115@vhAVPJ";

fn rows(tab: &Tab) -> String {
    editor(tab).drawing().position().texts()[0].clone()
}

fn drawn(disk: &Disk) -> Tab {
    let mut tab = Tab::open(disk, EDITOR_LINK);
    [Touch((0, 0), false), DragTo((3, 0)), DragTo((5, 0)), Lift].into_iter().for_each(|it| tab.send(it));
    tab
}

#[test]
fn a_drawing_survives_a_reload_and_costs_no_game() {
    let mut tab = Tab::playing("?seed=1", 3);
    tab.visit(EDITOR_LINK);
    tab.send(Touch((2, 0), false));
    tab.keys("KeyZ KeyR");
    assert_eq!(tab.status(), Status::Edit);
    let mut again = Tab::open(&tab.disk, EDITOR_LINK);
    assert_eq!(rows(&again), "..#.......");
    for tab in [&mut tab, &mut again] {
        tab.keys("Escape");
        assert_eq!((tab.status(), tab.pieces()), (Status::Paused, 3));
    }
}

#[test]
fn a_pasted_fumen_is_one_step_and_a_cut_one_changes_nothing() {
    let mut tab = drawn(&Disk::default());
    tab.open_file("v115@vhAVP");
    assert_says(&tab.notices(), "cut short");
    assert_eq!(rows(&tab), "######....");
    tab.open_file(A_T);
    assert_eq!((tab.cells("live"), tab.notices().as_str(), tab.state.back_steps()), (4, "", 1));
    tab.send(Undo);
    assert_eq!(rows(&tab), "######....");

    let mut playing = Tab::playing("?seed=1", 1);
    playing.open_file("v105@7eEfRmB");
    assert_says(&playing.notices(), "old version v105");

    assert_eq!(playing.status(), Status::Fall);
}

#[test]
fn a_long_drawing_is_saved_in_a_lull_or_when_the_page_is_hidden() {
    let mut tab = Tab::new(EDITOR_LINK);
    (0..60).for_each(|_| tab.send(AddPage));
    let pages = |tab: &Tab| {
        Drawing::parse(&Store::open(Box::new(tab.disk.copy()), 1, 0).drawings()[0].text).unwrap().page_count()
    };
    assert_eq!(pages(&tab), 50);
    tab.wait(500);
    assert_eq!(pages(&tab), 61);
    tab.send(AddPage);
    tab.send(Command::Away);
    assert_eq!(pages(&tab), 62);
}

#[test]
fn the_stored_drawing_of_version_2_opens_whole() {
    let disk = Disk::default();
    disk.write(KEY, STORED.trim());
    let tab = Tab::open(&disk, EDITOR_LINK);
    let drawing = editor(&tab).drawing();
    assert_eq!(drawing.position().texts(), ["######....", "IT", "O"]);
    assert_eq!((drawing.page_count(), drawing.page().comment()), (2, "消行"));
    assert_eq!(drawing.goal().text(), "rows-1");
}

#[test]
fn a_damaged_drawing_is_kept_aside_and_a_newer_one_in_place() {
    let (disk, cut) = (Disk::default(), &STORED[..20]);
    disk.write(KEY, cut);
    assert_says(&Tab::open(&disk, EDITOR_LINK).notices(), "kept aside");
    assert_says(&disk.under("aside.v2.drawing").concat(), cut);

    disk.write(KEY, "bf3.later");
    assert_says(&Tab::open(&disk, EDITOR_LINK).notices(), "newer version");
    let mut tab = drawn(&disk);
    tab.send(Leave);
    tab.play(2);
    assert_eq!(disk.read(KEY).unwrap(), "bf3.later");
}

#[test]
fn a_full_storage_does_not_cost_the_drawing() {
    let disk = Disk::default();
    drawn(&disk);
    disk.leave_room(0);
    Tab::open(&disk, "").play_to_ready();
    assert_eq!(rows(&Tab::open(&disk, EDITOR_LINK)), "######....");
}

#[test]
fn what_is_typed_in_one_go_is_one_step_and_a_slip_is_named() {
    let mut tab = drawn(&Disk::default());
    tab.send(Open(EditorPanel::Pieces));
    ["i", "i,", "i,t", "i,tx"].into_iter().for_each(|typed| tab.send(Type(TypedField::Queue, typed.into())));
    assert!(editor(&tab).error_of(TypedField::Queue).is_some());
    assert_eq!(editor(&tab).drawing().position().texts()[1], "IT");
    tab.send(Undo);
    assert_eq!(editor(&tab).drawing().position().texts(), ["######....", "", ""]);
}

#[test]
fn a_replay_gives_its_moment_and_a_stretch_and_is_there_on_the_way_back() {
    let link = format!("#{}", REPLAY.trim());
    let mut tab = Tab::new(&link);
    tab.wait(10);
    tab.keys("Home ArrowRight ArrowRight ArrowRight");
    let board = *tab.game().board();
    tab.visit(STRETCH_LINK);
    tab.send(StretchMessage::Choose(4, 9));
    let stretch = tab.screen::<Stretch>();
    let pages = Drawing::of_fumen(stretch.fumen.as_ref().unwrap()).unwrap();
    assert_eq!((pages.page_count(), pages.position().board), (6, board));
    tab.send(Command::CloseDialog);
    assert_eq!((tab.status(), tab.disk.read(KEY)), (Status::Watch, None));

    tab.visit(MOMENT_LINK);
    assert_eq!(editor(&tab).drawing().position().board, board);
    tab.send(Command::Back);
    assert_eq!((tab.status(), tab.pieces()), (Status::Watch, 3));
    assert_eq!(tab.effects.last(), Some(&Effect::SetFragment(link)));
}

#[test]
fn a_pad_draws_and_the_press_that_closes_a_dialog_does_no_more() {
    const A: u64 = 1;
    const B: u64 = 2;
    const START: u64 = 1 << 9;
    const UP: u64 = 1 << 12;
    const RIGHT: u64 = 1 << 15;
    let mut tab = Tab::new(EDITOR_LINK);
    [0, UP, 0, A, A | RIGHT].into_iter().for_each(|down| tab.pad(down));
    tab.wait(380);
    [0, RIGHT, 0, START, 0].into_iter().for_each(|down| tab.pad(down));
    assert_eq!(
        (rows(&tab).as_str(), editor(&tab).panel()),
        ("####....../..........", Some(&EditorPanel::More))
    );
    [B, 0].into_iter().for_each(|down| tab.pad(down));
    assert_eq!((tab.status(), editor(&tab).panel()), (Status::Edit, None));
    tab.pad(B);
    assert_eq!(tab.status(), Status::Ready);
}

#[test]
fn a_change_of_rules_that_would_lose_cells_is_refused() {
    let mut tab = Tab::new(EDITOR_LINK);
    let commands: [EditorMessage; 3] =
        [Rules(RuleSet::Colour), Touch((14, 0), false), Rules(RuleSet::Modern)];
    commands.into_iter().for_each(|it| tab.send(it));
    assert_says(&tab.notices(), "outside the field");
    assert_eq!(tab.state.category().rule_set, RuleSet::Colour);
}
