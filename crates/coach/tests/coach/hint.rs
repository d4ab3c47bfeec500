//! Hints, followed in real games.

use coach::protocol::{Advice, Answer, DeviceKeys, LivePosition, Merit, Question};
use coach::{Choice, Coach, Motion, Placement, Stride, placements};
use engine::{Button, Game, Handling, Input, Mode, Random, RuleSet, Setup, Spin, StartLevel, StartLines};
use testing::script::stage;

use crate::support::{careless_play, footprint, hint, marathon, pick, ragged_board, tap, tap_advice};

const STEERING: [Button; 5] =
    [Button::Left, Button::Right, Button::RotateCw, Button::RotateCcw, Button::SoftDrop];

/// Makes the steps of one key, faster than gravity.
fn press(game: &mut Game, (button, steps): (Button, u8)) {
    let (from, handling) = (game.piece().unwrap(), game.handling());
    match (button, Stride::of(&game.setup().with_handling(handling))) {
        (Button::SoftDrop, _) => {
            while game.piece().unwrap().y > from.y - steps as i8 {
                tap(game, button);
            }
        }
        (Button::Left | Button::Right, Stride::TwoOrMore | Stride::ToTheWall) => {
            game.apply(game.now(), Input::Press(button));
            let held_for = u32::from(steps.saturating_sub(2)) * u32::from(handling.interval.get());
            game.apply(game.now() + held_for, Input::Release(button));
        }
        _ => (0..steps).for_each(|_| tap(game, button)),
    }
}

/// Plays the keys, checks where the piece locks, and waits for the next.
fn follow(game: &mut Game, advice: &Advice) {
    let locked = game.tally().pieces;
    assert_eq!(advice.keys.last(), Some(&(Button::HardDrop, 1)));
    for &key in &advice.keys {
        assert_eq!(game.tally().pieces, locked, "it locked early: {advice:?}");
        press(game, key);
    }
    while game.end().is_none() && (game.tally().pieces == locked || game.piece().is_none()) {
        game.advance_to(game.next_deadline().unwrap());
    }
    assert_eq!(
        footprint(game.rules(), game.last_lock().unwrap().piece),
        footprint(game.rules(), advice.piece)
    );
    assert_eq!(game.end(), None, "{advice:?}");
}

#[test]
fn the_keys_lock_the_piece_on_the_hinted_cells_from_wherever_it_is() {
    let (mut tucks, mut holds) = (0, 0);
    for seed in 0..600 {
        let random = &mut Random::new(seed, 0);
        let (rule_set, mode) =
            (pick(random, testing::games::WITH_HARD_DROP), pick(random, &[Mode::Marathon, Mode::Zen]));
        let handling =
            Handling::new(pick(random, &[0, 167, 167]), pick(random, &[0, 5]), pick(random, &[0, 20]))
                .unwrap();
        let setup = Setup::new(rule_set, mode, seed);
        let mut game = Game::staged(setup, ragged_board(setup.rules(), 17, random), &[]);
        // A hint must follow the handling in force, and not the setup's.
        game.apply(0, Input::SetHandling(handling));
        for _ in 0..random.below(12) {
            tap(&mut game, pick(random, &STEERING));
        }
        if let Some(advice) = game.piece().and_then(|_| hint(&mut Coach::default(), &game)) {
            let steering = &advice.keys[..advice.keys.len() - 1];
            tucks +=
                steering.iter().filter(|key| matches!(key.0, Button::SoftDrop | Button::HardDrop)).count();
            let has = |button| steering.iter().any(|key| key.0 == button);
            let down_locks = (rule_set, mode) == (RuleSet::Handheld, Mode::Marathon);
            assert!(!(has(Button::RotateCcw) && rule_set != RuleSet::Modern), "a phone cannot: {advice:?}");
            assert!(!(has(Button::SoftDrop) && down_locks), "holding Down would lock it: {advice:?}");
            holds += steering.iter().filter(|key| key.0 == Button::Hold).count();
            follow(&mut game, &advice);
        }
    }
    assert!(tucks > 30 && holds > 30, "only {tucks} tucks and {holds} holds were tried");
}

#[test]
fn the_keys_work_under_instant_gravity() {
    let player =
        careless_play(marathon(RuleSet::Modern, 3).with_level(StartLevel::nearest(9)), 280, |_| false);
    let (mut game, mut coach) = (player.recording().game().clone(), Coach::default());
    assert_eq!(game.rules().gravity_at(game.tally().level), 0);
    for _ in 0..100 {
        let advice = hint(&mut coach, &game).unwrap();
        follow(&mut game, &advice);
    }
}

#[test]
fn the_advice_stays_put_while_it_is_followed() {
    for &rule_set in testing::games::WITH_HARD_DROP {
        let (mut game, mut coach) =
            (Game::new(marathon(rule_set, 5).with_lines(StartLines::nearest(4))), Coach::default());
        for _ in 0..30 {
            let mut advice = hint(&mut coach, &game).unwrap();
            let cells = footprint(game.rules(), advice.piece);
            while advice.keys.len() > 1 {
                tap(&mut game, advice.keys[0].0);
                advice = hint(&mut coach, &game).unwrap();
                assert_eq!(footprint(game.rules(), advice.piece), cells);
            }
            follow(&mut game, &advice);
        }
    }
}

#[test]
fn the_advice_changes_once_it_is_out_of_reach() {
    let towers = ["....#.....", ".#########"].map(|row| format!("{row} ").repeat(4)).concat();
    let (mut game, mut coach) = (stage(marathon(RuleSet::Handheld, 0), "IO", &towers), Coach::default());
    let first = hint(&mut coach, &game).unwrap();
    assert_eq!(footprint(game.rules(), first.piece), [(0, 0), (0, 1), (0, 2), (0, 3)]);
    assert!(matches!(
        first.keys[..],
        [(Button::RotateCw | Button::RotateCcw, 1), (Button::Left, _), (Button::HardDrop, 1)]
    ));

    press(&mut game, (Button::Right, 3));
    assert_eq!(hint(&mut coach, &game).unwrap().piece, first.piece);
    press(&mut game, (Button::SoftDrop, 14));
    let second = hint(&mut coach, &game).unwrap();
    assert!(game.rules().cells(second.piece).iter().all(|&(x, _)| x > 4));
    follow(&mut game, &second);
}

#[test]
fn fast_gravity_rules_out_what_a_person_could_not_reach_in_time() {
    let wall = ["..#.......", ".#########"].map(|row| format!("{row} ").repeat(8)).concat();
    let slow = LivePosition::of(&stage(marathon(RuleSet::Modern, 0), "IOOOO", &wall)).unwrap();
    let fast = LivePosition { level: 15, ..slow.clone() };
    let passes_the_wall = |choices: Vec<Choice>| choices.iter().any(|choice| choice.placement.piece.x < 1);
    assert!(passes_the_wall(slow.sound_choices()) && passes_the_wall(fast.choices()));
    assert!(!passes_the_wall(fast.sound_choices()));
}

#[test]
fn a_ready_t_spin_is_taken_with_its_spin() {
    let mut game = stage(marathon(RuleSet::Modern, 0), "TOLJI", "####...... ###...#### ####.#####");
    let advice = hint(&mut Coach::default(), &game).unwrap();
    follow(&mut game, &advice);
    let clear = game.last_lock().unwrap().clear;
    assert_eq!((clear.rows, clear.spin), (2, Spin::Full));
}

#[test]
fn a_hopeless_position_has_no_hint() {
    let picture = "#.#....#.# ".repeat(2) + &"#.######.# ".repeat(18);
    let game = stage(marathon(RuleSet::Handheld, 0), "OO", &picture);
    let start = Placement::plain(game.piece().unwrap());
    assert!(!placements(game.rules(), game.board(), start, Motion::Free).is_empty());
    assert_eq!(hint(&mut Coach::default(), &game), None);
}

#[test]
fn a_hint_names_only_the_controls_that_the_device_has_and_its_reason_is_true() {
    let optional = [Button::RotateCcw, Button::Rotate180, Button::Hold];
    for present in [[true; 3], [false, true, true], [true, false, true], [true, true, false], [false; 3]] {
        let [rotate_ccw, half_turn, hold] = present;
        let (mut game, mut named) = (Game::new(Setup::new(RuleSet::Modern, Mode::Zen, 4)), [false; 3]);
        tap(&mut game, Button::Rotate180);
        for _ in 0..30 {
            let question =
                Question::Hint(LivePosition::of(&game).unwrap(), DeviceKeys { rotate_ccw, half_turn, hold });
            let Answer::Hint(Some(advice)) = Coach::default().answer(question) else { panic!("no hint") };
            named = [0, 1, 2].map(|it| named[it] || advice.needs(optional[it]));
            let holes = game.board().holes();
            tap_advice(&mut game, &advice);
            let (lock, now) = (game.last_lock().unwrap(), game.board().holes());
            assert_eq!(footprint(game.rules(), lock.piece), footprint(game.rules(), advice.piece));
            let is_true = match advice.why {
                Merit::SpinClear => lock.clear.is_difficult() && lock.clear.rows < 4,
                Merit::Clears(rows) => lock.clear.rows == rows,
                Merit::FillsHole => now < holes,
                Merit::BuildsSlot => lock.clear.rows == 0,
                Merit::LeastHarm | Merit::SuitsQueue => now >= holes && now > 0,
                Merit::KeepsWell | Merit::Flattens | Merit::CoversNothing => now == holes,
                Merit::PerfectClear(pieces) => lock.clear.perfect == (pieces == 1),
            };
            assert!(is_true, "{advice:?}");
        }
        assert_eq!(named, present);
    }
}
