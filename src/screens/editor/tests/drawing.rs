//! Editing a drawing.

use coach::puzzle::PuzzleGoal;
use encoding::envelope::ReadError;
use engine::{Cell, Random, RuleSet};
use fumen::{FumenPage, MOST_PAGES, write};
use strum::VariantArray;

use super::support::{modern, pick, random_pages};
use crate::screens::editor::drawing::{Drawing, Page};
use crate::screens::editor::words::EditError;

fn stroke(drawing: &mut Drawing, cells: &[Cell]) {
    drawing.start_stroke(cells[0]);
    cells.iter().for_each(|&cell| drawing.stroke_to(cell));
    drawing.end_stroke();
}

fn rows(drawing: &Drawing) -> String {
    drawing.position().texts()[0].clone()
}

fn contents(drawing: &Drawing) -> (Vec<Page>, PuzzleGoal) {
    (drawing.pages().cloned().collect(), drawing.goal())
}

#[test]
fn a_stroke_fills_its_line_and_is_one_step() {
    let mut drawing = Drawing::new(RuleSet::Modern);
    stroke(&mut drawing, &[(0, 0), (2, 2), (127, 2), (127, -128)]);
    assert_eq!(rows(&drawing), "..########/.#......../#.........");
    stroke(&mut drawing, &[(9, 2), (5, 2), (5, 0)]);
    assert_eq!(rows(&drawing), "..###...../.#......../#.........");
    drawing.undo();
    drawing.undo();
    assert_eq!((rows(&drawing).as_str(), drawing.can_undo(), drawing.can_redo()), ("", false, true));
    drawing.set_brush(None);
    stroke(&mut drawing, &[(0, 0), (9, 9)]);
    assert!(!drawing.can_undo() && drawing.can_redo());
}

#[test]
fn the_cursor_stays_on_the_field_and_paints_while_a_stroke_lasts() {
    let mut drawing = Drawing::new(RuleSet::Handheld);
    drawing.move_cursor(127, -5);
    drawing.start_stroke(drawing.cursor());
    drawing.move_cursor(-1, 0);
    drawing.end_stroke();
    drawing.move_cursor(-1, 127);
    assert_eq!(
        (rows(&drawing).as_str(), drawing.cursor(), drawing.brush()),
        ("........##", (7, 19), Some(0))
    );
    stroke(&mut drawing, &[(9, 0)]);
    assert_eq!(rows(&drawing), "........#.");
}

#[test]
fn rows_are_filled_mirrored_and_cleared() {
    let mut drawing = Drawing::of_position(modern("LS........", "JZT", "S"));
    drawing.fill_row((3, 0));
    drawing.mirror();
    assert_eq!(drawing.position().texts(), ["######.#ZJ", "LST", "Z"]);
    drawing.clear();
    assert_eq!(drawing.position().texts(), ["", "LST", "Z"]);
}

#[test]
fn pieces_are_read_as_people_type_them() {
    let mut drawing = Drawing::new(RuleSet::Modern);
    for typed in ["TIO", " t, i, o\r\n", "\u{feff}Ｔ，ｉ、Ｏ", "t-i-o"] {
        drawing.set_queue("").and(drawing.set_queue(typed)).unwrap();
        assert_eq!(drawing.position().texts()[1], "TIO");
    }
    assert_eq!(drawing.set_queue("tix"), Err(EditError::NotAPiece('x')));
    assert_eq!(drawing.set_queue("t2"), Err(EditError::NotAPiece('2')));
    assert_eq!(drawing.set_queue(&"t".repeat(201)), Err(EditError::LongQueue));
    assert_eq!((drawing.set_hold("sz"), drawing.set_hold("ｓ")), (Err(EditError::ManyHeld), Ok(())));
    drawing.set_rule_set(RuleSet::Colour).unwrap();
    assert_eq!(
        (drawing.position().texts()[1].as_str(), drawing.set_hold("s")),
        ("STIO", Err(EditError::NoHold))
    );
    drawing.set_queue("t3 i").unwrap();
    assert_eq!(drawing.position().texts()[1], "T3I");
    stroke(&mut drawing, &[(12, 0)]);
    assert_eq!(drawing.set_rule_set(RuleSet::Modern), Err(EditError::CellsOutside { page: 1 }));
}

#[test]
fn a_page_that_cannot_be_played_says_why() {
    let mut drawing = Drawing::new(RuleSet::Handheld);
    assert!(drawing.puzzle().is_ok());
    drawing.set_goal(PuzzleGoal::Dig);
    assert_eq!(drawing.puzzle(), Err(EditError::NoQueue));
    drawing.set_queue("O").unwrap();
    assert_eq!(drawing.puzzle().map(|puzzle| puzzle.goal), Ok(PuzzleGoal::Dig));
    drawing.fill_row((0, 19));
    assert_eq!(drawing.puzzle(), Err(EditError::SpawnBlocked));
}

#[test]
fn any_edits_are_stored_whole_undone_and_redone() {
    for seed in 0..40 {
        let (mut random, mut drawing) =
            (Random::new(seed, 1), Drawing::of_fumen(&write(&random_pages(seed)).unwrap()).unwrap());
        let start = contents(&drawing);
        for _ in 0..40 {
            let mut cell = || (random.below(18) as i8 - 1, random.below(24) as i8 - 1);
            let (from, to) = (cell(), cell());
            match random.below(14) {
                0 => drawing.clear(),
                1 => _ = drawing.set_rule_set(pick(&mut random, RuleSet::VARIANTS)),
                2 => drawing.add_page().unwrap(),
                3 => drawing.remove_page(),
                4 => drawing.turn_to(random.below(9).into()),
                5 => drawing.set_brush(Some(random.below(20))),
                6 => drawing.mirror(),
                7 => drawing.fill_row(from),
                8 => drawing.set_goal(PuzzleGoal::Rows(1 + random.below(4))),
                9 => drawing.set_queue(pick(&mut random, &["", "ZJ"])).unwrap(),
                10 => drawing.set_comment(pick(&mut random, &["", "注,释\n", "#Q=[](T)"])).unwrap(),
                11 => drawing.undo(),
                _ => stroke(&mut drawing, &[from, to]),
            }
            let stored = Drawing::parse(&drawing.text()).unwrap();
            assert_eq!((contents(&stored), stored.page_index()), (contents(&drawing), drawing.page_index()));
        }
        let (end, mut steps) = (contents(&drawing), 0);
        while drawing.can_undo() {
            drawing.undo();
            steps += 1;
        }
        assert_eq!(contents(&drawing), start);
        (0..steps).for_each(|_| drawing.redo());
        assert_eq!(contents(&drawing), end);
    }
}

#[test]
fn stored_text_that_was_harmed_is_refused() {
    let text = Drawing::of_position(modern("LS........", "JZT", "S")).text();
    assert!((1..text.len()).all(|end| Drawing::parse(&text[..end]).err() == Some(ReadError::Cut)));
    assert_eq!(Drawing::parse(&text.replacen(".A", ".B", 1)).err(), Some(ReadError::Damaged));
    assert_eq!(Drawing::parse(&text.replacen("bf2", "bf3", 1)).err(), Some(ReadError::Newer));
}

#[test]
fn the_largest_drawing_is_edited_without_copying_it_and_undo_is_bounded() {
    let mut drawing = Drawing::of_fumen(&write(&vec![FumenPage::default(); MOST_PAGES]).unwrap()).unwrap();
    assert_eq!(drawing.add_page(), Err(EditError::TooManyPages));
    let last = |drawing: &Drawing| std::ptr::from_ref(drawing.pages().last().unwrap());
    let before = last(&drawing);
    (0..=Drawing::MOST_UNDOS).for_each(|_| stroke(&mut drawing, &[(0, 0)]));
    assert_eq!(last(&drawing), before);
    (0..Drawing::MOST_UNDOS).for_each(|_| drawing.undo());
    assert_eq!((rows(&drawing).as_str(), drawing.can_undo()), ("#.........", false));
    assert!(drawing.text().len() < 200_000);
}
