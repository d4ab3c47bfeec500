//! Handheld's shapes, turns and top-outs.

use engine::{End, Game, RuleSet};
use testing::picture::{assert_floor, assert_rows};
use testing::script::{Scripted, cells, marathon, rows, stage};

const TOP_ROW: i8 = 19;
const GRIDS: [(&str, [&str; 2]); 7] = [
    ("I", ["....", "@@@@"]),
    ("L", ["..@.", "@@@."]),
    ("J", ["@...", "@@@."]),
    ("Z", ["@@..", ".@@."]),
    ("S", [".@@.", "@@.."]),
    ("O", [".@@.", ".@@."]),
    ("T", [".@..", "@@@."]),
];

fn handheld(pieces: &str, stack: &str) -> Game {
    stage(marathon(RuleSet::Handheld), pieces, stack)
}

/// A piece as the rules describe it: a grid, and the column and row of its top left.
struct Grid {
    cells: Vec<Vec<char>>,
    column: usize,
    row: i8,
}

impl Grid {
    fn at_spawn(rows: [&str; 2]) -> Self {
        Self { cells: rows.map(|row| row.chars().collect()).into(), column: 3, row: 0 }
    }

    fn turned(&self) -> Self {
        let g = &self.cells;
        if g.len() == 2 {
            let cells = (0..4).map(|i| vec![g[1][i], g[0][i]]).collect();
            Self { cells, column: self.column + 1, row: self.row - 1 }
        } else {
            let cells = (0..2).map(|i| vec![g[3][i], g[2][i], g[1][i], g[0][i]]).collect();
            Self { cells, column: self.column - 1, row: self.row + 1 }
        }
    }

    #[track_caller]
    fn assert_shown_in(&self, game: &Game) {
        let padded = |row| format!("{:.<10} ", ".".repeat(self.column) + &String::from_iter(row));
        assert_rows(game, TOP_ROW - self.row, &self.cells.iter().map(padded).collect::<String>());
    }
}

#[test]
fn each_piece_spawns_at_column_3_row_0_and_turns_as_its_grid_does() {
    for (letter, rows) in GRIDS {
        let (mut game, mut grid) = (handheld(letter, ""), Grid::at_spawn(rows));
        for _ in 0..=4 {
            grid.assert_shown_in(&game);
            game.play("turn");
            grid = grid.turned();
        }
    }
}

#[test]
fn turning_back_is_three_turns_clockwise() {
    for (letter, _) in GRIDS {
        for turns in 1..=4 {
            let back = cells(handheld(letter, "").play(&format!("back*{turns}")));
            assert_eq!(back, cells(handheld(letter, "").play(&format!("turn*{}", 3 * turns))), "{letter}");
        }
    }
}

#[test]
fn a_turn_into_a_wall_the_floor_or_the_stack_does_nothing() {
    for (stack, approach) in [
        (String::new(), "turn left*4"),
        (String::new(), "turn right*5"),
        (String::new(), "down*18"),
        (rows(18, "....#....."), ""),
    ] {
        let mut game = handheld("I", &stack);
        let before = cells(game.play(approach));
        assert_eq!(cells(game.play("turn")), before, "after {approach:?}");
    }
}

#[test]
fn there_is_one_preview_and_no_hold_or_ghost() {
    let mut game = handheld("TI", "");
    let before = cells(&game);
    assert_eq!(cells(game.play("hold")), before);
    assert_eq!((game.previews().len(), game.held_piece(), game.rules().ghost), (1, None, false));
}

#[test]
fn a_spawn_that_overlaps_the_stack_ends_the_game() {
    let mut game = handheld("OT", &rows(18, "....#....."));
    assert_eq!(game.play("drop 99").end(), None);
    assert_eq!(game.play("100").end(), Some(End::TopOut));
}

#[test]
fn a_lock_in_row_0_beside_the_spawn_does_not_end_the_game() {
    let mut game = handheld("OT", &rows(18, "#........."));
    assert_rows(
        game.play("left*4 drop 100"),
        TOP_ROW,
        "##..@.....
         ##.@@@....
         #.........",
    );
}

#[test]
fn a_lock_that_leaves_a_cell_above_row_0_ends_the_game() {
    let mut game = handheld("I", &rows(17, "#........."));
    assert_eq!(game.play("turn left*4 drop").end(), Some(End::TopOut));
}

#[test]
fn a_clear_can_bring_a_cell_above_row_0_into_the_field() {
    let below = rows(17, "....#.....");
    let mut game = handheld("I", &format!("####.##### {below}"));
    assert_eq!(game.play("turn drop 709").end(), None);
    assert_floor(game.play("710"), &rows(20, "....#....."));
}
