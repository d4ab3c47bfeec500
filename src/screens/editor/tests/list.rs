//! The list of drawings.

use testing::storage::Disk;

use super::support::editor;
use crate::app::tests::tab::{Tab, assert_says};
use crate::screens::editor::EditorMessage::*;
use crate::screens::editor::{DRAWINGS_LINK, EDITOR_LINK, EditorPanel, ListedDrawing};

fn rows(tab: &Tab) -> String {
    editor(tab).drawing().position().texts()[0].clone()
}

fn paint(tab: &mut Tab, x: i8) {
    tab.disk.contents().days_later += 1;
    [Touch((x, 0), false), Lift].into_iter().for_each(|it| tab.send(it));
}

fn listed(tab: &Tab) -> Vec<ListedDrawing> {
    let Some(EditorPanel::Drawings(drawings)) = editor(tab).panel() else { panic!("no list is open") };
    drawings.clone()
}

/// The name and the stack of each, as a new tab opens them.
fn kept(disk: &Disk) -> Vec<(String, String)> {
    let mut tab = Tab::open(&disk.copy(), DRAWINGS_LINK);
    let open = |drawing: ListedDrawing| {
        tab.send(OpenDrawing(drawing.id));
        (drawing.name, rows(&tab))
    };
    let mut kept: Vec<_> = listed(&Tab::open(&disk.copy(), DRAWINGS_LINK)).into_iter().map(open).collect();
    kept.sort();
    kept
}

fn stacks(disk: &Disk) -> Vec<String> {
    kept(disk).into_iter().map(|it| it.1).collect()
}

#[test]
fn links_and_new_drawings_take_the_place_of_none_and_a_link_is_listed_once() {
    let mut tab = Tab::new(EDITOR_LINK);
    paint(&mut tab, 1);
    for link in ["#v115@vhAVPJ", "#v115@bhA8SeAgH", "#v115@vhAVPJ"] {
        Tab::open(&tab.disk, link);
    }
    [StartAfresh, StartAfresh].into_iter().for_each(|it| tab.send(it));
    assert_eq!(rows(&Tab::open(&tab.disk, EDITOR_LINK)), "", "a reload comes back to the blank one");
    paint(&mut tab, 9);
    assert_eq!(stacks(&tab.disk), ["", "#.........", ".#........", ".........#"]);
}

#[test]
fn a_stale_tab_makes_a_second_drawing_and_says_so() {
    let mut tab = Tab::new(EDITOR_LINK);
    paint(&mut tab, 0);
    let mut stale = Tab::open(&tab.disk, EDITOR_LINK);
    paint(&mut tab, 1);
    paint(&mut stale, 5);
    paint(&mut stale, 6);
    assert_eq!(stacks(&tab.disk), ["##........", "#....##..."]);
    assert_says(&stale.notices(), "Both versions");
}

#[test]
fn a_drawing_is_named_and_deleted() {
    let mut tab = Tab::new(EDITOR_LINK);
    paint(&mut tab, 0);
    tab.send(ListDrawings);
    let id = listed(&tab)[0].id;
    tab.send(RenameDrawing(id, "开局; <b>".into()));
    tab.send(OpenDrawing(id));
    paint(&mut tab, 1);
    assert_eq!(kept(&tab.disk), [("开局; <b>".into(), "##........".into())]);
    [ListDrawings, DeleteDrawing(id), Undo].into_iter().for_each(|it| tab.send(it));
    assert_eq!((kept(&tab.disk), rows(&tab)), (vec![], String::new()));
}

#[test]
fn a_file_brings_a_later_version_in_place_of_the_earlier_and_another_course_beside_it() {
    let (mut laptop, phone) = (Tab::open(&Disk::numbered(1), EDITOR_LINK), Disk::numbered(2));
    for x in 0..2 {
        paint(&mut laptop, x);
        Tab::open(&phone, "").import(laptop.export());
    }
    assert_eq!(stacks(&phone), ["##........"]);
    paint(&mut laptop, 2);
    let mut phone = Tab::open(&phone, EDITOR_LINK);
    paint(&mut phone, 9);
    let files = [laptop.export(), phone.export()];
    for tab in [&mut laptop, &mut phone] {
        files.iter().for_each(|file| tab.import(file));
        assert_eq!(stacks(&tab.disk), ["###.......", "##.......#"]);
    }
}
