//! What the page says of the coach's real findings.

use coach::Coach;
use engine::{Button, Game, Input, Mode, Position, Random, RuleSet, Setup};
use replay::{Marks, Recording};
use strum::VariantArray;

use super::asking::review;
use super::support::{careless_play, hint, marathon, record_taps};
use crate::text::review::hint_why;
use crate::text::{self, Lang, review as words};

#[test]
fn its_own_play_is_clean_and_ranks_above_a_tenth_at_random_and_that_above_a_third() {
    for &rule_set in RuleSet::VARIANTS {
        let [own, tenth, third] = [0, 3, 10].map(|in_thirty| {
            let mut random = Random::new(1, 5);
            review(
                careless_play(marathon(rule_set, 1), 50, |_| random.below(30) < in_thirty).recording().run(),
            )
        });
        assert_eq!((own.accuracy, words::without_mistakes(&own)), (100, Some(text::NO_MISTAKES)));
        assert!(own.accuracy > tenth.accuracy && tenth.accuracy > third.accuracy, "{rule_set:?}");
        assert!((3..=5).contains(&third.mistakes.len()) && third.habit.is_some());
        let [own, third] = [own, third].map(|review| review.moves.iter().map(|it| it.health).min());
        assert!(own > third);
    }
}

#[test]
fn a_finesse_fault_comes_with_the_shorter_keys() {
    let mut recording = Recording::new(0, marathon(RuleSet::Modern, 1), Marks::default());
    let letter = recording.game().piece().unwrap().kind.letter();
    record_taps(
        &mut recording,
        [[Button::Left; 5].as_slice(), &[Button::HardDrop, Button::HardDrop]].concat(),
    );
    let faults = review(recording.run()).finesse_faults;
    let said: Vec<_> = faults.iter().map(|fault| words::finesse_fault(fault, Lang::ENGLISH)).collect();
    assert_eq!(said, [format!("Piece 1, {letter}. Keys: 5. Shorter: Left (keep it pressed) · Hard drop")]);
}

#[test]
fn a_hint_says_the_best_that_can_be_said() {
    for (rule_set, rows, queue, why) in [
        (RuleSet::Handheld, "########../########..", "OI", "This move clears 2 lines."),
        (RuleSet::Handheld, "###..####./###..####.", "OJ", "This move makes the surface flatter."),
        (RuleSet::Handheld, "", "SO", "This move covers a hole, as any move must."),
        (RuleSet::Modern, "####.....#/###...####/####.#####", "TOLJI", "This move makes a T-spin."),
        (RuleSet::Modern, "######....", "IT", "This move makes a perfect clear."),
    ] {
        let position = Position::parse(rule_set, rows, queue, "").unwrap();
        let game = Game::of_position(Setup::new(rule_set, Mode::Zen, 0), &position, true, None);
        assert_eq!(hint_why(&hint(&mut Coach::default(), &game).unwrap(), Lang::ENGLISH), why);
    }
}

#[test]
fn one_who_holds_every_piece_is_told_of_hold_only_where_the_better_move_needs_it() {
    let mut holds = Vec::new();
    for seed in 0..3 {
        let mut recording = Recording::new(0, Setup::new(RuleSet::Modern, Mode::Zen, seed), Marks::default());
        for button in [Button::Hold, Button::HardDrop].repeat(7) {
            recording.apply(Input::Press(button));
        }
        for mistake in review(recording.run()).mistakes {
            let needs_hold = mistake.better.piece.kind != mistake.position.queue[0].kind;
            assert_eq!((mistake.played.hold, mistake.better.hold), (true, needs_hold));
            holds.push(needs_hold);
        }
    }
    assert!(holds.contains(&true) && holds.contains(&false));
}
