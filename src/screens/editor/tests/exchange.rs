//! Drawings to and from fumens, solutions and replays.

use coach::perfect::{ClearReport, ClearSearch};
use engine::{CustomRules, Game, Position, RuleSet, Setup, Tetromino};
use fumen::{FumenCell, FumenPage, Unwritable, read, write};
use replay::{Run, Timeline};

use super::support::{modern, random_pages};
use crate::screens::editor::drawing::Drawing;

fn golden(name: &str) -> Timeline {
    let text = std::fs::read_to_string(format!("{}/tests/golden/{name}.txt", env!("CARGO_MANIFEST_DIR")));
    Timeline::open(Run::decode(text.unwrap().trim()).unwrap()).unwrap()
}

#[test]
fn a_fumen_leaves_the_editor_as_it_came() {
    for text in (0..100).map(|seed| write(&random_pages(seed)).unwrap()) {
        assert_eq!(Drawing::of_fumen(&text).unwrap().fumen(), Ok(text));
    }
}

#[test]
fn classic_colours_outlast_a_reload_and_the_loss_of_the_first_page() {
    let mut drawing = Drawing::parse(&Drawing::of_fumen("v115@vhBAAAAAA").unwrap().text()).unwrap();
    drawing.remove_page();
    assert_eq!((drawing.fumen().unwrap().as_str(), drawing.page().bag), ("v115@vhAAAA", None));
}

#[test]
fn a_quiz_gives_the_pieces_and_follows_their_edits() {
    let mut page = FumenPage { comment: "#Q=[S](Z)TI;<i>spin</i> it".into(), ..FumenPage::default() };
    page.field.rows[22][0] = FumenCell::Grey;
    let mut drawing = Drawing::of_fumen(&write(&[page]).unwrap()).unwrap();
    assert_eq!(drawing.position().texts()[1..], ["ZTI", "S"]);
    assert_eq!((drawing.page().comment(), drawing.page().cells_out_of_sight()), ("<i>spin</i> it", 1));
    drawing.set_queue("o").unwrap();
    assert_eq!(&*read(&drawing.page_fumen().unwrap()).unwrap()[0].comment, "#Q=[S](O);<i>spin</i> it");
}

#[test]
fn what_fumen_cannot_hold_is_refused() {
    assert_eq!(Drawing::new(RuleSet::Colour).fumen(), Err(Unwritable::TooWide));
    let tall = modern(&["#........."; 24].join("/"), "", "");
    assert_eq!(Drawing::of_position(tall).fumen(), Err(Unwritable::TooHigh { page: 1 }));
}

#[test]
fn a_solution_is_a_page_for_each_step() {
    let position = modern("##########/#####...../######..../#######.../######....", "SIJT", "I");
    let ClearReport::Steps(steps) = ClearSearch::for_steps(&position).unwrap().finish() else { panic!() };
    let drawing = Drawing::of_fumen(&Drawing::of_steps(&position, None, &steps).fumen().unwrap()).unwrap();
    let pieces: Vec<_> = drawing.pages().filter_map(|page| page.piece).collect();
    assert_eq!(pieces, steps.iter().map(|step| step.piece).collect::<Vec<_>>());
    let Position { board, queue, held, .. } = &drawing.pages().last().unwrap().position;
    assert_eq!((board.stack_height(), queue.len() + held.iter().len()), (0, 1));
}

#[test]
fn a_stretch_of_a_replay_plays_from_page_to_page() {
    for name in ["modern-1-sprint", "handheld-1-sprint"] {
        let timeline = golden(name);
        let text = Drawing::of_stretch(&timeline, 5..45).unwrap().fumen().unwrap();
        let mut drawing = Drawing::of_fumen(&text).unwrap();
        assert_eq!(drawing.page_count(), 40);
        for (index, spawn) in timeline.spawns()[6..46].iter().enumerate() {
            drawing.turn_to(index);
            drawing.add_page().unwrap();
            let seen = Drawing::of_game(&timeline.seek(spawn.moment).game);
            assert_eq!(drawing.position().board.rows, seen.position().board.rows, "{name} {index}");
            drawing.undo();
        }
        assert_eq!(Drawing::of_stretch(&timeline, 9000..9001).err(), Some(Unwritable::Empty));
    }
}

#[test]
fn a_moment_of_a_game_has_the_bag_after_its_queue_however_many_previews_it_shows() {
    for previews in 0..=5 {
        let setup = Setup::of_custom(CustomRules { previews, ..CustomRules::default() }, 1).unwrap();
        let drawing = Drawing::of_game(&Game::new(setup));
        let (queue, bag) = (&drawing.position().queue, drawing.page().bag.unwrap());
        for kind in Tetromino::ALL {
            assert_eq!(
                bag.has(kind),
                queue.iter().all(|it| it.kind != kind),
                "{previews} previews, {kind:?}"
            );
        }
    }
}
