//! The coach under rules that a player has chosen, and in the modes whose stack grows from below.

use coach::protocol::{Answer, DeviceKeys, Question, Speed};
use coach::{Coach, Player, Search};
use engine::{Mode, RuleSet, Setup};
use strum::VariantArray;
use testing::games::{custom_setup, for_any};

use crate::asking::review;

fn plays_hints_and_reviews(setup: Setup) {
    let (mut coach, mut player) = (Coach::default(), Player::new(setup, Speed::Gentle));
    for _ in 0..12 {
        let Some(position) = player.position() else { break };
        assert!(matches!(coach.answer(Question::Hint(position, DeviceKeys::ALL)), Answer::Hint(_)));
        player.play_piece(&Search::for_game(&setup));
    }
    // Pieces that fall by themselves give the review something to find.
    let mut recording = player.recording().clone();
    recording.advance_to(recording.game().now() + 45_000);
    assert_eq!(review(recording.run()).moves.len(), recording.game().tally().pieces as usize);
}

#[test]
fn any_custom_game_can_be_played_hinted_and_reviewed() {
    for_any(24, custom_setup(), plays_hints_and_reviews);
}

#[test]
fn survival_and_a_long_dig_can_be_played_hinted_and_reviewed() {
    for &rule_set in RuleSet::VARIANTS {
        [Mode::Survival, Mode::Dig100]
            .into_iter()
            .filter(|&it| rule_set.latest().has_mode(it))
            .for_each(|it| plays_hints_and_reviews(Setup::new(rule_set, it, 1)));
    }
}
