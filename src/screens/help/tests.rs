use engine::{RuleSet, Spin};
use testing::script::{Scripted, cells, marathon, stage};

use super::diagrams::{BACK_TO_BACK, Diagram, T_SPIN};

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
