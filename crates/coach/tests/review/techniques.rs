//! Advice keeps to what the player has used.

use coach::protocol::{Habit, Reason, Speed, TechniqueTip, Techniques};
use coach::{Choice, Player, Search};
use engine::{Button, Mode, RuleSet, Setup, Spin};
use replay::{Marks, Recording};

use crate::asking::{FLAWED_GAMES, lines, review};
use crate::support::{marathon, record_taps};

#[test]
fn no_move_reason_or_habit_goes_beyond_the_players_means() {
    let modern = FLAWED_GAMES.iter().filter(|(run, _)| run.setup.rule_set() == RuleSet::Modern);
    let reviews: Vec<_> = modern.clone().map(|(_, review)| review).collect();
    let used: Vec<_> =
        reviews.iter().map(|review| (review.techniques.hold, review.techniques.spin)).collect();
    assert_eq!(used, [(false, false), (true, false), (true, true)]);
    assert!(matches!(reviews[0].tip, Some(TechniqueTip::Hold { .. })));
    for (run, review) in modern {
        let Techniques { hold, spin, half_turn, .. } = review.techniques;
        assert!(!half_turn && (hold || review.habit != Some(Habit::Hold)));
        assert!(spin || review.habit != Some(Habit::SpinDouble));
        assert!(!(hold && matches!(review.tip, Some(TechniqueTip::Hold { .. }))));
        for mistake in &review.mistakes {
            assert!(spin || !matches!(mistake.objection.reason, Reason::MissesSpin | Reason::LosesSlot));
            for made in
                lines(run, review, mistake.index).best.iter().flat_map(|it| &it.steps).map(|it| it.made)
            {
                assert!((hold || !made.hold) && (spin || made.spin == Spin::None), "{mistake:?}");
            }
        }
    }
}

#[test]
fn the_spin_is_a_tip_only_where_one_was_there_to_be_made() {
    let setup = marathon(RuleSet::Modern, 1);
    // This search builds slots, which the player then has no means to use.
    let (mut player, search) = (Player::new(setup, Speed::Swift), Search::for_game(&setup));
    for index in 0..40 {
        let position = player.position().unwrap();
        let spins =
            |it: Choice| !it.hold && it.placement.spin == Spin::Full && position.outcome(it).cleared > 0;
        let has_spin = position.choices().into_iter().any(spins);
        if has_spin {
            assert_eq!(review(player.recording().run()).tip, None);
        }
        let choices = position.choices_within(Techniques { hold: true, ..Techniques::default() });
        assert!(player.play(search.best(&position, &choices).unwrap().choice));
        if has_spin {
            assert_eq!(review(player.recording().run()).tip, Some(TechniqueTip::Spin { index }));
            return;
        }
    }
    panic!("no spin came up");
}

#[test]
fn the_half_turn_is_a_tip_for_one_who_turns_twice_and_a_means_for_one_who_used_it() {
    for (turns, is_used) in [(&[Button::RotateCw; 2][..], false), (&[Button::Rotate180], true)] {
        let mut recording = Recording::new(0, Setup::new(RuleSet::Modern, Mode::Zen, 1), Marks::default());
        for index in 0..28 {
            let side = [[Button::Left; 4], [Button::SoftDrop; 4], [Button::Right; 4]][index % 3];
            record_taps(&mut recording, [&[Button::Hold], turns, &side, &[Button::HardDrop]].concat());
        }
        let review = review(recording.run());
        assert_eq!(review.techniques.half_turn, is_used);
        assert_eq!(matches!(review.tip, Some(TechniqueTip::HalfTurn { .. })), !is_used, "{:?}", review.tip);
    }
}

#[test]
fn a_sprint_of_quads_is_not_blamed_for_saving_them_up() {
    let sprint = Setup::new(RuleSet::Modern, Mode::Sprint, 2);
    for (played_for, has_quads) in [(Mode::Ultra, true), (Mode::Sprint, false)] {
        let mut player = Player::new(sprint, Speed::Swift);
        let search = Search::for_game(&Setup::new(RuleSet::Modern, played_for, 2));
        while player.play_piece(&search) {}
        let review = review(player.recording().run());
        assert_eq!(review.techniques.quads, has_quads);
        assert!(review.accuracy >= 90, "{}% with {:?}", review.accuracy, review.techniques);
    }
}
