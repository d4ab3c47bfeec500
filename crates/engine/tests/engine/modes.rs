//! Each mode under each rule set.

use encoding::envelope::{from_bytes, to_bytes};
use engine::{End, Game, Input, MAX_GAME_MS, Mode, Pace, Ranking, RuleSet, Setup, StartLevel, StartLines};
use strum::VariantArray;
use testing::bot::Bot;
use testing::games::start;
use testing::script::{Scripted, cells, height, is_falling, locks, stage};

const TIMED: [Mode; 4] = [Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Daily];

fn under_each_rule_set(mode: Mode) -> Vec<Setup> {
    testing::games::WITH_HARD_DROP.iter().map(|&rule_set| Setup::new(rule_set, mode, 1)).collect()
}

#[test]
fn each_mode_is_ranked_by_score_or_by_time() {
    use Ranking::{Score, ShortestTime as Time};
    let modes = [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Daily, Mode::Zen];
    assert_eq!(modes.map(|mode| mode.rules().ranking), [Score, Time, Score, Time, Time, Score]);
}

#[test]
fn only_marathon_and_zen_offer_a_level_start_lines_and_a_pace() {
    for &mode in Mode::VARIANTS {
        let plain = Setup::new(RuleSet::Handheld, mode, 1);
        let chosen = plain
            .with_level(StartLevel::nearest(5))
            .with_lines(StartLines::nearest(3))
            .with_pace(Pace::Original);
        let choices = |setup: Setup| (setup.level().get(), setup.lines().get(), setup.pace());
        assert_eq!(choices(plain), (1, 0, Pace::Brisk));
        assert_eq!(
            choices(chosen),
            if matches!(mode, Mode::Marathon | Mode::Zen) { (5, 3, Pace::Original) } else { choices(plain) }
        );
    }
}

#[test]
fn the_level_is_1_to_9_and_the_start_lines_0_to_10() {
    for setup in under_each_rule_set(Mode::Marathon) {
        let levels =
            [0, 1, 9, 10, 65_537].map(|level| setup.with_level(StartLevel::nearest(level)).level().get());
        assert_eq!(levels, [1, 1, 9, 9, 9]);
    }
    assert_eq!([-1, 0, 10, 11].map(|lines| StartLines::new(lines).is_some()), [false, true, true, false]);
}

#[test]
fn only_a_setup_that_can_be_built_can_be_deserialised() {
    let setup = Setup::new(RuleSet::Modern, Mode::Marathon, 1).with_level(StartLevel::nearest(2));
    assert_eq!(from_bytes(&to_bytes(&setup)), Some(setup));
    let (revision, mode, level, lines, soft_drop) = (1, 2, 4, 5, 10);
    for (index, byte) in [
        (revision, 0),
        (revision, 100),
        (mode, Mode::Sprint as u8),
        (level, 0),
        (lines, 11),
        (soft_drop, 101),
    ] {
        let mut bytes = to_bytes(&setup);
        bytes[index] = byte;
        assert_eq!(from_bytes::<Setup>(&bytes), None, "{bytes:?}");
    }
}

#[test]
fn a_timed_mode_shows_the_previews_for_a_second_before_its_clock_starts() {
    for setup in TIMED.into_iter().flat_map(under_each_rule_set) {
        let mut game = Game::new(setup);
        let first = game.previews()[0].kind;
        assert_eq!(game.play("500 drop hold").changes(1000, is_falling), [1000]);
        assert_eq!((game.piece().unwrap().kind, locks(&game), game.elapsed()), (first, 0, 0));
    }
}

#[test]
fn a_turn_during_ready_go_is_applied_at_the_spawn() {
    for setup in under_each_rule_set(Mode::Sprint) {
        assert_eq!(
            cells(stage(setup, "T", "").play("turn 1000")),
            cells(stage(setup, "T", "").play("1000 turn"))
        );
    }
}

#[test]
fn marathon_and_zen_have_their_first_piece_at_time_0() {
    for setup in [Mode::Marathon, Mode::Zen].into_iter().flat_map(under_each_rule_set) {
        assert!(is_falling(&Game::new(setup)));
    }
}

#[test]
fn sprint_and_daily_end_at_the_lock_that_makes_40_lines_still_at_level_1() {
    for setup in [Mode::Sprint, Mode::Daily].into_iter().flat_map(under_each_rule_set) {
        let mut recording = start(setup);
        Bot::INSTANT.play_until(&mut recording, |game| {
            assert_eq!(game.lines_left(), Some(40 - game.tally().lines));
            false
        });
        recording.advance_to(MAX_GAME_MS);
        let (game, lock) = (recording.game(), recording.game().last_lock().unwrap());
        assert_eq!((game.end(), game.tally().level, game.elapsed()), (Some(End::Goal), 1, lock.at - 1000));
        assert!(game.tally().lines >= 40 && game.tally().lines - u32::from(lock.clear.rows) < 40);
    }
}

#[test]
fn ultra_ends_after_two_minutes_still_at_level_1() {
    for setup in under_each_rule_set(Mode::Ultra) {
        let mut recording = start(setup);
        Bot { key_ms: 40, tricks: false }.play_until(&mut recording, |_| false);
        let game = recording.game();
        assert_eq!((game.end(), game.elapsed(), game.tally().level), (Some(End::Goal), 120_000, 1));
        assert!(game.tally().lines >= 20, "Marathon would have raised the level by now");
    }
}

#[test]
fn a_drop_at_exactly_two_minutes_is_too_late_for_ultra() {
    let game = Game::new(Setup::new(RuleSet::Modern, Mode::Ultra, 1));
    // Half of the pieces go to the wall, so that the game lasts.
    let locks_after = |script| locks(game.clone().play("+left 60000 -left").play(script));
    assert_eq!(locks_after("120999 drop"), locks_after("121000") + 1);
    assert_eq!(locks_after("121000 drop"), locks_after("121000"));
}

#[test]
fn dig_counts_only_its_start_rows() {
    let stack = "###....### #####.####";
    let mut game = stage(Setup::new(RuleSet::Modern, Mode::Dig, 1), "IIOII", stack);
    assert_eq!(game.play("1000").lines_left(), Some(2));
    assert_eq!(game.play("drop").lines_left(), Some(1));
    game.play("left*3 drop right*4 drop right drop");
    assert_eq!((game.tally().lines, game.lines_left(), game.end()), (2, Some(1), None));
    assert_eq!(game.play("turn drop").end(), Some(End::Goal));
}

#[test]
fn dig_ends_when_its_ten_rows_are_gone() {
    for setup in under_each_rule_set(Mode::Dig) {
        let mut recording = start(setup);
        assert_eq!(recording.game().lines_left(), Some(10));
        Bot::INSTANT.play_until(&mut recording, |game| game.tally().pieces > 2000);
        assert_eq!((recording.game().end(), recording.game().lines_left()), (Some(End::Goal), Some(0)));
    }
}

#[test]
fn zen_has_no_gravity_and_sets_no_timer() {
    for setup in under_each_rule_set(Mode::Zen) {
        let mut game = Game::new(setup.with_level(StartLevel::nearest(9)));
        assert_eq!(game.next_deadline(), None);
        assert_eq!(cells(&game), cells(game.play("3600000")));
    }
}

#[test]
fn in_zen_down_moves_a_row_every_50_and_only_drop_locks() {
    for setup in under_each_rule_set(Mode::Zen) {
        let mut game = stage(setup, "O", "");
        assert_eq!(height(&game) - 1, height(game.play("+down")));
        assert_eq!(game.changes(150, height), [50, 100, 150]);
        game.play("60000 -down down");
        assert_eq!((height(&game), locks(&game)), (0, 0));
        assert_eq!(locks(game.play("drop")), 1);
    }
}

#[test]
fn zen_ends_at_a_top_out() {
    for setup in under_each_rule_set(Mode::Zen) {
        let mut game = Game::new(setup);
        for second in 0..30 {
            game.play(&format!("{} drop", second * 1000));
        }
        assert_eq!(game.end(), Some(End::TopOut));
    }
}

#[test]
fn every_game_ends_at_100_hours() {
    let mut game = Game::new(Setup::new(RuleSet::Modern, Mode::Zen, 1));
    game.play("+left +down").advance_to(u32::MAX);
    assert_eq!((game.end(), game.now()), (Some(End::Goal), 360_000_000));
}

#[test]
fn only_a_modern_sprint_puts_a_piece_back_and_its_clock_runs_on() {
    for (&rule_set, &mode) in
        RuleSet::VARIANTS.iter().flat_map(|it| Mode::VARIANTS.iter().map(move |mode| (it, mode)))
    {
        let mut game = Game::new(Setup::new(rule_set, mode, 1));
        let spawned = game.play("1000").piece();
        let moved = game.play("left left 1050").piece();
        game.apply(1050, Input::PutBack);
        let is_allowed =
            rule_set == RuleSet::Modern && matches!(mode, Mode::Sprint20 | Mode::Sprint | Mode::Sprint100);
        let expected = if is_allowed { (spawned, 0, 1) } else { (moved, 2, 0) };
        assert_eq!(
            (game.piece(), game.steering_keys(), game.pieces_put_back()),
            expected,
            "{rule_set:?} {mode:?}"
        );
        assert_eq!((game.now(), game.tally().pieces), (1050, 0));
    }
}

#[test]
fn a_sprint_ends_at_its_own_length() {
    for (mode, lines) in [(Mode::Sprint20, 20), (Mode::Sprint, 40), (Mode::Sprint100, 100)] {
        let mut recording = start(Setup::new(RuleSet::Modern, mode, 1));
        Bot::INSTANT.play_until(&mut recording, |_| false);
        assert_eq!(recording.game().end(), Some(End::Goal));
        assert!((lines..lines + 4).contains(&recording.game().tally().lines));
    }
}

#[test]
fn a_long_dig_starts_as_the_short_one_and_keeps_ten_rows_standing() {
    for &rule_set in RuleSet::VARIANTS {
        let mut recording = start(Setup::new(rule_set, Mode::Dig18, 2));
        assert_eq!(recording.game().board(), Game::new(Setup::new(rule_set, Mode::Dig, 2)).board());
        assert_eq!(recording.game().lines_left(), Some(18));
        Bot::INSTANT.play_until(&mut recording, |game| {
            let (board, left) = (game.board(), game.lines_left().unwrap());
            if game.piece().is_some() && left >= 10 {
                // Pieces can reach only the holes of the top rows.
                assert!(board.rows[..8].iter().all(|row| row.count_ones() + 1 == u32::from(board.width)));
                assert!(board.rows[..8].windows(2).all(|rows| rows[0] != rows[1]));
            }
            false
        });
        let game = recording.game();
        assert_eq!((game.end(), game.lines_left()), (Some(End::Goal), Some(0)), "{rule_set:?}");
        assert!(game.tally().lines >= 18);
    }
}

#[test]
fn survivals_rows_come_ever_sooner_and_rise_at_the_next_lock() {
    let mut game = Game::new(Setup::new(RuleSet::Modern, Mode::Survival, 1));
    assert_eq!(game.changes(13_000, |game| game.meter().traffic().waiting()), [5000, 8960, 12_881]);
    assert_eq!(game.board().stack_height(), 0);
    game.play("13500 drop");
    assert_eq!((game.last_lock().unwrap().risen, game.meter().traffic().waiting()), (3, 0));
    assert!(height(&game) > 15);
}

#[test]
fn in_survival_rows_that_wait_count_as_stack_so_stalling_gains_nothing() {
    let setup = Setup::new(RuleSet::Modern, Mode::Survival, 1);
    let mut game = stage(setup, "T", &"#......... ".repeat(19));
    assert_eq!(game.play("8959").end(), None);
    assert_eq!((game.play("9000").end(), game.elapsed(), game.tally().pieces), (Some(End::TopOut), 7960, 0));
}
