//! Why a hint is given, and the controls that it names.

use coach::Coach;
use coach::protocol::{Answer, DeviceKeys, LivePosition, Merit, Question};
use engine::{Button, Game, Mode, RuleSet, Setup};

use crate::support::{footprint, tap};

#[test]
fn a_hint_names_only_the_controls_that_the_device_has_and_its_why_is_true() {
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
            for &(button, steps) in &advice.keys {
                (0..steps).for_each(|_| tap(&mut game, button));
            }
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
