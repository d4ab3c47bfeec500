//! What is drawn around a game: flourishes, the legend, the chart's scale and the help's pictures.

use brickfall::display::diagrams::{BACK_TO_BACK, Diagram, T_SPIN};
use brickfall::display::{Axis, Flourishes, clear_words};
use brickfall::input::Action;
use brickfall::state::Legend;
use brickfall::text::Lang::English;
use engine::{Game, RuleSet, Spin};

use crate::tab::Tab;
use testing::script::{Scripted, cells, marathon, rows, stage};

fn flourishes_of(game: &Game) -> Flourishes {
    let mut flourishes = Flourishes::default();
    flourishes.follow(game, game.now().into());
    flourishes
}

#[test]
fn a_perfect_quad_bursts_its_rows_and_names_its_points() {
    let mut game = stage(marathon(RuleSet::Modern), "I", &rows(4, "#########."));
    let shown = flourishes_of(game.play("turn right*4 drop"));
    let celebration = shown.celebration.unwrap();
    assert_eq!((celebration.burst, celebration.points, shown.glint), (0b1111, 2800, None));
    assert_eq!(
        clear_words(celebration.clear, English),
        [("quad", "Quad".into()), ("perfect", "Perfect clear".into())]
    );
    assert_eq!(shown.trail.map(|trail| (trail.corner, trail.columns)), Some(((9, 4), 1)));
}

#[test]
fn words_keep_off_a_high_stack() {
    for (height, has_room) in [(10, true), (11, false)] {
        let stack = rows(height, "#.........") + "###....###";
        let mut game = stage(marathon(RuleSet::Modern), "I", &stack);
        assert_eq!(flourishes_of(game.play("drop")).celebration.unwrap().has_room, has_room);
    }
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let (mut game, mut shown) = (Game::new(marathon(RuleSet::Modern)), Flourishes::default());
    let mut flashes = Vec::new();
    for piece in 1..=10 {
        shown.follow(game.play(&format!("{} drop", piece * 100)), piece * 100);
        flashes.extend([shown.trail.unwrap().at, shown.glint.unwrap().at]);
    }
    flashes.dedup();
    assert_eq!(flashes, [100, 500, 900]);
}

#[test]
fn a_lock_that_was_jumped_to_is_not_played() {
    let mut game = Game::new(marathon(RuleSet::Modern));
    let shown = flourishes_of(game.play("drop 250"));
    assert_eq!((shown.trail, shown.glint), (None, None));
}

/// Whatever the legend gives a meaning at home changes something there.
#[test]
fn the_legend_names_only_keys_that_work() {
    for (address, named) in [("?rules=modern", 8), ("?mode=sprint", 4)] {
        let legend = Legend::of(&Tab::new(address).state);
        let actions =
            <Action as strum::VariantArray>::VARIANTS.iter().filter(|&&it| legend.meaning(it).is_some());
        assert_eq!(actions.clone().count(), named);
        for &action in actions {
            let mut tab = Tab::new(&format!("{address}&level=5&lines=5"));
            let look = |tab: &Tab| (tab.status(), tab.state.settings().clone(), tab.state.dialog().is_some());
            let before = look(&tab);
            tab.send(brickfall::state::Command::Tap(action));
            assert_ne!(look(&tab), before, "{action:?}");
        }
    }
}

#[test]
fn an_axis_has_round_ticks_that_take_in_every_value() {
    let ticks = |low, high, unit| Axis::around(low, high, unit).ticks_from_top().collect::<Vec<_>>();
    assert_eq!(ticks(1234, 8765, 1), [10_000, 5000, 0]);
    assert_eq!(ticks(70_415, 83_000, 1000), [85_000, 80_000, 75_000, 70_000]);
    assert_eq!(ticks(7, 7, 1), [8, 7]);
    for (low, high) in [(0, i64::MAX as u64), (99, 101), (5, 6)] {
        let axis = Axis::around(low, high, 1);
        assert!(axis.percent(low) < axis.percent(high) && axis.percent(high) <= 100);
    }
}

fn stack_of(diagram: &Diagram) -> String {
    diagram.rows.join(" ").replace(['T', 'I'], ".")
}

fn piece_of(diagram: &Diagram) -> Vec<(i8, i8)> {
    let marked =
        |(x, y): &(i8, i8)| diagram.rows[4 - *y as usize].as_bytes()[*x as usize].is_ascii_uppercase();
    (0..10).flat_map(|x| (0..5).map(move |y| (x, y))).filter(marked).collect()
}

#[test]
fn the_helps_pictures_happen_as_drawn() {
    let [lowered, turned] = &T_SPIN.diagrams;
    let mut game = stage(marathon(RuleSet::Modern), "T", &stack_of(lowered));
    assert_eq!(cells(game.play("turn down*20")).to_vec(), piece_of(lowered));
    assert_eq!(cells(game.play("turn")).to_vec(), piece_of(turned));
    let lock = *game.play("drop").last_lock().unwrap();
    assert_eq!((lock.clear.spin, lock.clear.rows), (Spin::Full, 2));
    assert!(lock.points > 800, "more than a quad");

    for diagram in &BACK_TO_BACK.diagrams {
        let mut game = stage(marathon(RuleSet::Modern), "I", &stack_of(diagram));
        assert_eq!(game.play("turn right*4 drop").tally().clears.quads, 1);
    }
}
