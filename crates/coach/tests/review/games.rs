//! What is said of a whole game.

use coach::protocol::{Habit, Reason, Review, Speed};
use coach::{Coach, Player, Search};
use engine::{Button, Garbage, Input, Mode, RuleSet, Setup};
use replay::{Marks, Recording};
use strum::VariantArray;

use crate::asking::review;
use crate::support::{hint, marathon, record_taps};
use crate::truth;

#[test]
fn a_planted_blunder_is_listed_and_near_misses_are_not() {
    for &rule_set in RuleSet::VARIANTS {
        let setup = marathon(rule_set, 2);
        let (mut player, search) = (Player::new(setup, Speed::Swift), Search::for_game(&setup));
        let mut near_misses = Vec::new();
        for index in 0..40 {
            let position = player.position().unwrap();
            let mut choices = position.sound_choices();
            if index == 25 {
                choices.sort_by_key(|&choice| position.outcome(choice).board.holes());
                choices.drain(..choices.len() - 1);
            } else if index % 2 == 0 {
                let best = search.best(&position, &choices).unwrap();
                let others: Vec<_> = choices.iter().copied().filter(|&it| it != best.choice).collect();
                if best.value - search.best(&position, &others).unwrap().value < 4.0 {
                    near_misses.push(index);
                    choices = others;
                }
            }
            assert!(player.play(search.best(&position, &choices).unwrap().choice));
        }
        let mistakes = review(player.recording().run()).mistakes;
        let reason = mistakes.iter().find(|mistake| mistake.index == 25).unwrap().objection.reason;
        assert!(matches!(
            reason,
            Reason::CoversHoles(_) | Reason::CoversMore(_) | Reason::BlocksWell | Reason::Misdrop(_)
        ));
        assert!(!near_misses.is_empty() && mistakes.iter().all(|it| !near_misses.contains(&it.index)));
    }
}

#[test]
fn a_game_of_nothing_but_drops_is_taught_from_its_start_and_not_its_end() {
    for &rule_set in testing::games::WITH_HARD_DROP {
        let mut recording = Recording::new(0, Setup::new(rule_set, Mode::Zen, 1), Marks::default());
        let Review { accuracy, moves, habit, .. } = review(recording.run());
        assert_eq!((accuracy, moves.len(), habit), (100, 0, None));
        while !recording.is_over() {
            recording.apply(Input::Press(Button::HardDrop));
            recording.advance_to(recording.game().now() + 200);
        }
        let review = review(recording.run());
        assert!(
            review.accuracy < 50 && review.moves[0].health > 70 && review.moves.last().unwrap().health == 0,
            "{review:?}"
        );
        assert_eq!(review.habit, Some(Habit::FlatStack));
        assert!(review.mistakes[0].index < 4);
        for mistake in &review.mistakes {
            assert_ne!(mistake.objection.reason, Reason::TopsOut);
            assert!(mistake.position.board.stack_height() + 4 <= mistake.position.rules().visible_rows);
        }
    }
}

#[test]
fn a_seat_of_a_match_is_reviewed_with_its_garbage_until_the_meter_has_lost_it() {
    let mut recording = Recording::new(0, Setup::new(RuleSet::Modern, Mode::Versus, 1), Marks::default());
    for index in 0..7 {
        if let Some(rows) =
            [(0, 2), (5, 12)].iter().find(|it| it.0 == index).and_then(|it| Garbage::new(it.1))
        {
            recording.apply(Input::Receive(rows));
        }
        recording.advance_to(recording.game().now() + 2000);
        recording.apply(Input::Press(Button::HardDrop));
    }
    let mistakes = review(recording.run()).mistakes;
    assert!(mistakes.iter().any(|mistake| mistake.position.texts()[0].contains('X')));
    for it in mistakes {
        assert!(it.index <= 5 && truth::holds(&it.position, it.played, it.better, &it.objection), "{it:?}");
    }
}

#[test]
fn the_habit_is_finesse_for_one_who_stacks_well_but_keeps_wasting_keys() {
    for (pieces, habit) in [(2, None), (12, Some(Habit::Finesse))] {
        let mut recording = Recording::new(0, Setup::new(RuleSet::Modern, Mode::Sprint, 1), Marks::default());
        recording.advance_to(Mode::Sprint.lead_in());
        for _ in 0..pieces {
            let advice = hint(&mut Coach::default(), recording.game()).unwrap();
            let keys = advice.keys.iter().flat_map(|&(button, steps)| vec![button; steps.into()]);
            record_taps(&mut recording, [Button::Left, Button::Right].into_iter().chain(keys));
        }
        assert_eq!(review(recording.run()).habit, habit);
    }
}
