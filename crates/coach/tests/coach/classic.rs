//! Classic's coach against the engine: what it calls reachable is, and by no faster hands than were named.

use coach::classic::Timing;
use coach::protocol::{LivePosition, PlayStyle, Speed, TapRate};
use coach::{Coach, Player, Search};
use engine::{
    Button, Game, Input, Mode, Ms, QueuedPiece, Random, RuleSet, Setup, StartLevel, Tetromino, frame_at,
};
use testing::games::inputs_of;
use testing::script::{Scripted, rows, stage};

use super::support::{hint, marathon, pick, ragged_board};

const STYLES: [PlayStyle; 4] = [PlayStyle::Das, taps(7), taps(12), taps(30)];

const fn taps(rate: i64) -> PlayStyle {
    PlayStyle::Taps(TapRate::nearest(rate))
}

fn from_level(level: i64, seed: u32) -> Setup {
    marathon(RuleSet::Classic, seed).with_level(StartLevel::nearest(level))
}

/// A second piece, which does not hang, some way into its fall and with any charge and keys.
fn any_moment(random: &mut Random) -> Option<Game> {
    let setup = from_level(pick(random, &[0, 9, 16, 18, 19, 29]), 1);
    let pieces = [(); 2].map(|()| QueuedPiece { kind: pick(random, &Tetromino::ALL), facing: 0, paint: 1 });
    let mut game = Game::staged(setup, ragged_board(setup.rules(), 13, random), &pieces);
    game.play(&format!("+left {} -left +down", pick(random, &[20, 100, 300, 800])));
    while game.tally().pieces == 0 && game.step_towards(Ms::MAX) {}
    game.play(pick(random, &["-down", "-down +left", "-down +right"]));
    while game.piece().is_none() && game.step_towards(Ms::MAX) {}
    game.advance_to(game.now() + pick(random, &[0, 0, 25, 130]));
    (game.tally().pieces == 1).then_some(game)
}

#[test]
fn the_keys_of_every_reachable_place_lock_the_piece_there_with_the_charge_foreseen() {
    let (mut random, mut played, mut late) = (Random::new(1, 0), 0, 0);
    for _ in 0..1500 {
        let Some(game) = any_moment(&mut random) else { continue };
        let Some(position) = LivePosition::of(&game).map(|it| it.with_style(pick(&mut random, &STYLES)))
        else {
            continue;
        };
        let timing = Timing::of(&position).unwrap();
        // With no time to spare, it uses soft drop, and leaves DAS as it is.
        let due = pick(&mut random, &[0, Ms::MAX]);
        for route in position.timed_routes().unwrap() {
            let mut trial = game.clone();
            route
                .timed_inputs(&game, &timing, due)
                .into_iter()
                .for_each(|(at, input)| trial.apply(at, input));
            while trial.tally().pieces == 1 && trial.step_towards(Ms::MAX) {}
            assert_eq!(trial.last_lock().map(|lock| lock.piece), Some(route.piece), "{route:?} {timing:?}");
            if timing.style == PlayStyle::Das && due > 0 {
                assert_eq!(trial.counters().unwrap().das, route.das, "{route:?} {timing:?}");
            }
            (played, late) = (played + 1, late + u32::from(route.has_late_press()));
        }
    }
    assert!(played > 20_000 && late > 1000, "{played} places, {late} by a late press");
}

#[test]
fn the_left_well_goes_out_of_reach_of_slower_hands_and_at_higher_levels() {
    let reaches_well = |level, style, height| {
        let mut game = stage(from_level(level, 1), "I", &rows(height, ".########."));
        // A tap of Down ends the first piece's wait.
        let position = LivePosition::of(game.play("down 17")).unwrap().with_style(style);
        position.choices().iter().any(|it| it.placement.piece.x == 0 && it.placement.piece.y == 1)
    };
    let highest = |level, style| (1..20).rfind(|&height| reaches_well(level, style, height));
    // The fifth move comes 20 frames after the first at 12 taps a second, and 32 after it by DAS with no
    // charge and a quick tap.
    assert_eq!([18, 19].map(|level| highest(level, taps(12))), [Some(11), Some(8)]);
    assert_eq!([18, 19].map(|level| highest(level, PlayStyle::Das)), [Some(7), Some(2)]);
}

#[test]
fn its_own_game_scores_and_presses_no_faster_than_its_hands_allow() {
    for (style, least_gap) in [(PlayStyle::Das, 10), (taps(12), 5)] {
        let setup = from_level(18, 3);
        let mut player = Player::with_style(setup, Speed::Steady, style);
        while player.recording().game().tally().lines < 60 && player.play_piece(&Search::for_game(&setup)) {}
        let tally = player.recording().game().tally();
        assert!(tally.lines >= 60 && tally.tetris_rate() >= Some(50), "{tally:?}");

        let is_side = |it: &(Ms, Input)| matches!(it.1, Input::Press(Button::Left | Button::Right));
        let inputs = inputs_of(&player.recording().run().log);
        let frames: Vec<_> = inputs.into_iter().filter(is_side).map(|(time, _)| frame_at(time)).collect();
        assert_eq!(
            frames.windows(2).map(|pair| pair[1] - pair[0]).min().map(|gap| gap >= least_gap),
            Some(true)
        );
    }
}

#[test]
fn it_plays_every_mode_with_soft_drop_and_its_hints_name_no_hard_drop() {
    for mode in [Mode::Marathon, Mode::Sprint20, Mode::Dig, Mode::Ultra, Mode::Zen] {
        let setup = Setup::new(RuleSet::Classic, mode, 5);
        let mut player = Player::new(setup, Speed::Steady);
        for _ in 0..15 {
            let advice = hint(&mut Coach::default(), player.recording().game()).unwrap();
            assert_eq!(
                (advice.keys.last(), advice.needs(Button::HardDrop)),
                (Some(&(Button::SoftDrop, 1)), false)
            );
            assert!(player.play_piece(&Search::for_game(&setup)));
        }
        let game = player.recording().game();
        assert!(game.tally().pieces == 15 && game.elapsed() < 30_000, "{mode:?} took {} ms", game.elapsed());
    }
}
