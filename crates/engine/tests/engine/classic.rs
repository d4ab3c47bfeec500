//! What the recorded games of `check_classic` cannot show: milliseconds, the pieces, and the modes.

use engine::{End, Game, Mode, RuleSet, Setup, Tetromino, frame_at, time_of_frame};
use testing::script::{Scripted, column, height, locks, rows, stage};

use crate::setups::marathon_at;

fn from_level(level: u8) -> Setup {
    marathon_at(RuleSet::Classic, level)
}

#[test]
fn ten_thousand_seconds_have_600_988_frames_and_each_frame_has_one_millisecond() {
    assert_eq!([1, 2, 3, 600_988].map(time_of_frame), [17, 34, 50, 10_000_000]);
    for frame in 1..5000 {
        assert_eq!([frame_at(time_of_frame(frame) - 1), frame_at(time_of_frame(frame))], [frame - 1, frame]);
    }
}

#[test]
fn a_press_acts_on_the_next_frame_even_if_it_is_over_by_then() {
    let mut game = stage(from_level(0), "T", "");
    assert_eq!(game.play("20 left").changes(400, column), [34]);
    // A frame sees one tap at the most.
    assert_eq!(column(game.play("left*3 500")), 2);
}

#[test]
fn there_is_no_hard_drop_and_no_hold() {
    let mut game = Game::new(from_level(0));
    let untouched = game.clone();
    assert_eq!(*game.play("drop hold half"), untouched);
}

#[test]
fn at_29_a_piece_falls_a_row_a_frame_and_the_level_first_rises_at_200_lines() {
    let mut game = stage(from_level(29), "O", "");
    assert_eq!(game.changes(time_of_frame(99), height), [97, 98, 99].map(time_of_frame));
    for (start, lines) in [(0, 10), (9, 100), (15, 100), (16, 110), (18, 130), (19, 140), (29, 200)] {
        let levels = [lines - 1, lines, lines + 9, lines + 10].map(|it| from_level(start).classic_level(it));
        assert_eq!(levels, [0, 1, 1, 2].map(|rise| u32::from(start) + rise));
    }
}

#[test]
fn a_game_starts_at_0_to_19_or_at_29() {
    assert_eq!([0, 19, 20, 28, 29].map(|level| from_level(level).level().get()), [0, 19, 19, 19, 29]);
    assert_eq!(marathon_at(RuleSet::Modern, 0).level().get(), 1);
}

#[test]
fn each_kind_comes_as_often_and_one_piece_in_28_repeats_the_last() {
    let kinds: Vec<_> = Game::new(from_level(0)).coming().take(280_000).map(|it| it.kind).collect();
    let repeats = kinds.windows(2).filter(|pair| pair[0] == pair[1]).count();
    assert!(repeats.abs_diff(10_000) < 300, "{repeats}");
    for kind in Tetromino::ALL {
        assert!(kinds.iter().filter(|&&it| it == kind).count().abs_diff(40_000) < 600, "{kind:?}");
    }
}

#[test]
fn a_piece_that_comes_in_over_the_stack_lives_if_it_moves_clear() {
    let stack = rows(20, "....#.....");
    assert_eq!(stage(from_level(0), "O", &stack).play("9000").end(), Some(End::TopOut));
    let mut game = stage(from_level(0), "OI", &stack);
    assert_eq!((game.play("right 100 +down 800").end(), locks(&game)), (None, 1));
}

#[test]
fn in_zen_a_soft_drop_stops_on_the_stack_and_a_second_one_locks() {
    let mut game = stage(Setup::new(RuleSet::Classic, Mode::Zen, 1), "OI", "");
    assert_eq!(game.next_deadline(), None);
    assert_eq!((height(game.play("+down 60000 -down left 60100")), column(&game), locks(&game)), (0, 3, 0));
    assert_eq!(locks(game.play("+down 60200")), 1);
}

#[test]
fn the_figures_follow_the_pieces_and_the_clears() {
    let mut game = stage(from_level(0), "IIIOO", &rows(10, "#####.####"));
    let figures = |game: &mut Game, from: u32| {
        game.play(&format!("turn {} +down {} -down", from + 50, from + 1500));
        let statistics = game.statistics();
        (game.tally().tetris_rate(), statistics.burn, statistics.drought, statistics.transition)
    };
    assert_eq!(figures(&mut game, 0), (Some(100), 0, 0, None));
    assert_eq!(figures(&mut game, 1500), (Some(100), 0, 0, None));
    assert_eq!(figures(&mut game, 3000), (Some(80), 2, 1, Some(game.tally().score)));
    assert_eq!(game.statistics().counts, [3, 0, 0, 1, 0, 0, 0]);
}
