//! Games from a given position, whose cells may float and whose pieces may run out.

use brickfall::coach::Coach;
use brickfall::coach::protocol::{Answer, MeansTip, Question, Sealed, SketchGame};
use brickfall::coach::puzzle::Puzzle;
use brickfall::engine::{Button, Game, Input, Kind, Mode, Random, RuleSet, Setup, Sketch};
use strum::VariantArray;

use crate::asking::ask_until_done;
use crate::support::pick;
use crate::truth;

fn mashed_game(seed: u32) -> SketchGame {
    let random = &mut Random::new(seed, 0);
    let mut sketch = Sketch::empty(pick(random, RuleSet::VARIANTS));
    let rows = pick(random, &[3, 6, 12, sketch.board.height]);
    for _ in 0..random.below(20) {
        sketch.paint((random.below(sketch.board.width) as i8, random.below(rows) as i8), Some(3));
    }
    sketch.queue = (0..random.below(7)).map(|_| sketch.dealt(pick(random, &Kind::ALL))).collect();
    let buttons = [Button::Left, Button::Right, Button::Turn, Button::Hold, Button::Drop];
    let tap = |index: u32| {
        let button = pick(random, &buttons);
        [Input::Press(button), Input::Release(button)].map(|input| (200 * index, input))
    };
    let inputs = (0..25).flat_map(tap).collect();
    let setup = Setup::new(sketch.rule_set, Mode::Zen, seed);
    SketchGame { setup, sketch, goes_on: seed.is_multiple_of(2), waiting: None, inputs, stop: 5000 }
}

#[test]
fn every_piece_is_reviewed_and_every_reason_is_true() {
    let mut listed = 0;
    for played in (0..24).map(mashed_game) {
        let mut game = Game::of_sketch(played.setup, &played.sketch, played.goes_on, None);
        played.inputs.iter().for_each(|&(time, input)| game.apply(time, input));
        let review = ask_until_done(Question::ReviewSketch(Sealed::new(&played)));
        assert_eq!(review.pieces, game.tally().pieces);
        for it in review.mistakes {
            assert!(truth::holds(&it.sketch, it.played, it.better, &it.objection), "{it:?}");
            listed += 1;
        }
    }
    assert!(listed >= 10, "only {listed} were checked");
}

#[test]
fn a_game_that_cannot_be_is_refused() {
    let spoilers: [fn(&mut SketchGame); 5] = [
        |it| it.inputs.reverse(),
        |it| it.stop = 0,
        |it| it.stop = u32::MAX,
        |it| it.sketch.board.rows[0] = u16::MAX,
        |it| it.sketch = Sketch::empty(RuleSet::VARIANTS[(it.sketch.rule_set as usize + 1) % 3]),
    ];
    for spoil in spoilers {
        let mut played = mashed_game(0);
        spoil(&mut played);
        assert_eq!(Coach::default().answer(Question::ReviewSketch(Sealed::new(&played))), Answer::Refused);
    }
}

#[test]
fn the_spin_is_a_tip_only_where_one_was_there_to_be_made() {
    let tip = |position: &str| {
        let sketch = Puzzle::parse(position).unwrap().sketch;
        let (setup, inputs) =
            (Setup::new(RuleSet::Modern, Mode::Zen, 1), vec![(0, Input::Press(Button::Drop))]);
        let played = SketchGame { setup, sketch, goes_on: false, waiting: None, inputs, stop: 1000 };
        ask_until_done(Question::ReviewSketch(Sealed::new(&played))).tip
    };
    assert_eq!(tip("modern,####....../###...####/####.#####,T,,free"), Some(MeansTip::Spin { index: 0 }));
    assert_eq!(tip("modern,###...####/####.#####,T,,free"), None);
}
