//! Modern's score: T-spins, back to back, combos and perfect clears.

use engine::{Clear, Clears, Game, RuleSet, Spin};
use testing::picture::assert_floor;
use testing::script::{Scripted, rows, stage};

use crate::setups::{marathon_at, modern};

const WELL: &str = "#####.####";
/// Lies under a picture, so that its clear is not a perfect one.
const BASE: &str = ".#########";
const T_SLOT: &str = "####...... ###...#### ####.#####";
const INTO_T_SLOT: &str = "turn down*20 turn";

/// Steers the piece and takes it to the floor, then locks it. Returns what the lock alone scored.
fn lock(game: &mut Game, steering: &str) -> u64 {
    let before = game.play(steering).play("down*20").tally().score;
    game.play("drop").tally().score - before
}

fn last_clear(game: &Game) -> Clear {
    game.last_lock().unwrap().clear
}

#[track_caller]
fn assert_t_scores(stack: &str, steering: &str, spin: Spin, rows: u8, points: u64) {
    for level in [1, 3_u8] {
        let mut game = stage(marathon_at(RuleSet::Modern, level), "T", stack);
        let scored = lock(&mut game, steering);
        let clear = last_clear(&game);
        assert_eq!((clear.spin, clear.rows, scored), (spin, rows, points * u64::from(level)));
    }
}

#[test]
fn plain_clears_score_by_the_table_times_the_level() {
    for level in [1, 7_u8] {
        for (cleared, points) in [0, 100, 300, 500, 800].into_iter().enumerate() {
            let mut game = stage(marathon_at(RuleSet::Modern, level), "I", &(rows(cleared, WELL) + BASE));
            assert_eq!(lock(&mut game, "turn"), points * u64::from(level));
        }
    }
}

#[test]
fn a_row_of_soft_drop_is_1_and_of_drop_2_at_any_level_and_gravity_gives_nothing() {
    let mut game = stage(marathon_at(RuleSet::Modern, 5), "T", "");
    assert_eq!(game.play("355").tally().score, 0);
    assert_eq!(game.play("down*3").tally().score, 3);
    assert_eq!(game.play("drop").tally().score, 3 + 2 * 15);
}

#[test]
fn a_t_spin_has_both_corners_on_the_side_that_it_points_to() {
    assert_t_scores("####...... ###...###. ####.####.", INTO_T_SLOT, Spin::Full, 0, 400);
    assert_t_scores("####...... ###...###. ####.#####", INTO_T_SLOT, Spin::Full, 1, 800);
    assert_t_scores(T_SLOT, INTO_T_SLOT, Spin::Full, 2, 1200);
}

#[test]
fn a_t_spin_triple_scores_1600() {
    let stack = "##........
                 #.........
                 #.########
                 #..#######
                 #.########";
    let mut game = modern("T", stack);
    assert_floor(
        game.play("down*20 left*2 turn"),
        "##........
         #.........
         #@########
         #@@#######
         #@########",
    );
    assert_t_scores(stack, "down*20 left*2 turn", Spin::Full, 3, 1600);
}

#[test]
fn the_last_kick_makes_a_t_spin_full_with_one_front_corner() {
    let stack = "##........
                 #.........
                 #.########
                 #..#######
                 #..#######";
    assert_t_scores(stack, "down*20 left*2 turn", Spin::Full, 2, 1200);
}

#[test]
fn a_mini_has_one_front_corner_and_the_wall_counts() {
    assert_t_scores(".########.", "left*3 down*20 turn", Spin::Mini, 0, 100);
    assert_t_scores(".#########", "left*3 down*20 turn", Spin::Mini, 1, 200);
}

#[test]
fn the_floor_counts_as_corners() {
    assert_t_scores("####..#... ####...##.", "turn down*20 back", Spin::Mini, 0, 100);
}

#[test]
fn a_mini_double_scores_400() {
    let stack = "##........
                 ..........
                 #.........
                 #..#######
                 #.########";
    assert_t_scores(stack, "turn*2 down*20 left*3 back", Spin::Mini, 2, 400);
}

#[test]
fn two_corners_make_no_t_spin() {
    assert_t_scores("#......... ###...#### ####.#####", INTO_T_SLOT, Spin::None, 2, 300);
}

#[test]
fn a_t_that_moved_after_its_turn_is_no_t_spin() {
    assert_t_scores(".#########", "turn left*4", Spin::None, 1, 100);
}

#[test]
fn a_blocked_move_and_the_lock_delay_keep_the_t_spin() {
    let mut game = modern("T", T_SLOT);
    game.play(INTO_T_SLOT).play("left right down 500");
    assert_eq!(last_clear(&game).spin, Spin::Full);
}

#[test]
fn a_perfect_clear_comes_on_top() {
    for (piece, steering, stack, points) in [
        ("I", "", "###....###".into(), 100 + 800),
        ("O", "", rows(2, "####..####"), 300 + 1200),
        ("J", "turn", "####..#### ####.##### ####.#####".into(), 500 + 1800),
        ("I", "turn", rows(4, WELL), 800 + 2000),
    ] {
        let mut game = stage(marathon_at(RuleSet::Modern, 2), piece, &stack);
        assert_eq!(lock(&mut game, steering), 2 * points);
        assert!(last_clear(&game).perfect);
    }
}

#[test]
fn a_back_to_back_perfect_clear_of_four_is_3200() {
    let mut game = modern("II", &rows(8, WELL));
    assert_eq!([lock(&mut game, "turn"), lock(&mut game, "turn")], [800, 1200 + 3200 + 50]);
    assert_eq!(game.tally().clears, Clears { quads: 2, perfect_clears: 1, ..Clears::default() });
}

#[test]
fn back_to_back_survives_a_lock_that_clears_nothing_but_a_combo_does_not() {
    let mut game = modern("IOI", &rows(8, WELL));
    assert_eq!(["turn", "left*4", "turn"].map(|steering| lock(&mut game, steering)), [800, 0, 1200]);
}

#[test]
fn a_t_spin_and_four_lines_are_back_to_back() {
    let mut game = modern("TI", &format!("{T_SLOT} {}", rows(4, "####.#####")));
    assert_eq!([lock(&mut game, INTO_T_SLOT), lock(&mut game, "back")], [1200, 1200 + 50]);
    assert!(last_clear(&game).back_to_back);
}

#[test]
fn a_mini_can_be_back_to_back() {
    let mut game = modern("IT", &(rows(4, WELL) + BASE));
    assert_eq!([lock(&mut game, "turn"), lock(&mut game, "left*3 down*20 turn")], [800, 300 + 50]);
}

#[test]
fn a_plain_clear_breaks_back_to_back() {
    let mut game = modern("III", &format!("###....### {}", rows(8, WELL) + BASE));
    assert_eq!(["turn", "", "turn"].map(|steering| lock(&mut game, steering)), [800, 100 + 50, 800 + 100]);
}

#[test]
fn each_further_clear_adds_50_times_its_count_at_the_level_before_the_clear() {
    let setup = marathon_at(RuleSet::Modern, 2);
    let mut game = stage(setup, "IIII", &(rows(16, WELL) + BASE));
    let points = [(); 4].map(|()| lock(&mut game, "turn"));
    assert_eq!(points, [2 * 800, 2 * (1200 + 50), 2 * (1200 + 100), 3 * (1200 + 150)]);
    assert_eq!(last_clear(&game).combo, 3);
}
