//! Handheld's score and levels.

use engine::RuleSet;
use testing::bot::Bot;
use testing::games::start;
use testing::script::{Scripted, height, marathon, rows, stage};

use crate::setups::marathon_at;

const WELL: &str = "####.#####";

#[test]
fn a_lock_scores_the_level_and_rows_add_twice_as_much_each() {
    for level in 1..=9_u8 {
        for (cleared, points) in [(0, 1), (1, 21), (2, 41), (3, 81), (4, 161)] {
            let mut game = stage(marathon_at(RuleSet::Handheld, level), "I", &rows(cleared, WELL));
            let tally = *game.play("turn down drop 710").tally();
            assert_eq!((tally.score, tally.lines as usize), (points * u64::from(level), cleared));
        }
    }
}

#[test]
fn the_clear_that_raises_the_level_scores_at_the_old_one_and_the_next_piece_falls_faster() {
    let mut game = stage(marathon(RuleSet::Handheld), "IIIIT", &rows(16, WELL));
    game.play("turn drop 710 turn drop 1420 turn drop 2130");
    assert_eq!((game.tally().score, game.tally().level), (483, 1));
    game.play("turn drop 2840");
    assert_eq!((game.tally().score, game.tally().level), (644, 2));
    assert_eq!(game.changes(3700, height), [2840 + 800]);
}

#[test]
fn a_level_lasts_500_times_its_number_from_any_start_and_9_is_the_top() {
    for start_level in [1_u8, 4, 9] {
        let mut recording = start(marathon_at(RuleSet::Handheld, start_level));
        let score_to_leave =
            |level: u64| (u64::from(start_level)..=level).map(|each| 500 * each).sum::<u64>();
        while recording.game().tally().score < score_to_leave(10) {
            assert!(!recording.is_over());
            Bot::INSTANT.play_piece(&mut recording);
            let tally = recording.game().tally();
            let expected = (start_level.into()..9).find(|&level| tally.score < score_to_leave(level));
            assert_eq!(u64::from(tally.level), expected.unwrap_or(9), "at {} points", tally.score);
        }
    }
}
