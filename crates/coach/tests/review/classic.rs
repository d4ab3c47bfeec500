//! Misdrops and poor choices, made on purpose, and what a review of Classic makes of them.

use coach::protocol::{Grade, LivePosition, Reason, Speed};
use coach::{Choice, Move, Player, Search};
use engine::{RuleSet, StartLevel};
use replay::Timeline;

use crate::asking::review;
use crate::support::{careless_play, marathon};

/// How often `spoil` spoilt a move, and how often the review then spoke of a misdrop.
fn misdrops_found(spoil: fn(&LivePosition, Choice) -> Option<Choice>) -> (usize, usize) {
    let (mut spoilt, mut found) = (0, 0);
    for seed in 0..30 {
        let setup = marathon(RuleSet::Classic, seed).with_level(StartLevel::nearest(18));
        let (mut player, search) = (Player::new(setup, Speed::Steady), Search::for_game(&setup));
        (0..12).for_each(|_| assert!(player.play_piece(&search)));
        let position = player.position().unwrap();
        let best = search.best(&position, &position.sound_choices()).unwrap().choice;
        let Some(made) = spoil(&position, best) else { continue };
        assert!(player.play(made));
        let judged = review(player.recording().run()).moves.pop().unwrap();
        spoilt += 1;
        found +=
            usize::from(judged.better.is_some_and(|it| matches!(it.objection.reason, Reason::Misdrop(_))));
    }
    (spoilt, found)
}

fn adds_holes(position: &LivePosition, choice: Choice) -> bool {
    position.outcome(choice).board.holes() > position.board.holes()
}

#[test]
fn a_hole_one_column_from_the_best_place_may_be_a_misdrop() {
    let (spoilt, found) = misdrops_found(|position, best| {
        let aim = best.placement.piece;
        let is_beside = |it: &Choice| {
            it.placement.piece.facing == aim.facing && it.placement.piece.x.abs_diff(aim.x) == 1
        };
        position.choices().into_iter().find(|&it| is_beside(&it) && adds_holes(position, it))
    });
    assert!(spoilt >= 20 && 10 * found >= 8 * spoilt, "{found} of {spoilt}");
}

#[test]
fn a_bad_move_that_leaves_no_hole_is_not_called_a_misdrop() {
    let (spoilt, found) = misdrops_found(|position, _| {
        let search = Search::for_game(&position.setup);
        let value = |choice: &Choice| search.best(position, &[*choice]).unwrap().value;
        let tidy = position.choices().into_iter().filter(|&it| !adds_holes(position, it));
        tidy.min_by(|a, b| value(a).total_cmp(&value(b)))
    });
    assert!(spoilt >= 20 && found <= 1, "{found} of {spoilt}");
}

#[test]
fn the_coach_finds_no_blunder_in_its_own_play() {
    let setup = marathon(RuleSet::Classic, 4).with_level(StartLevel::nearest(19));
    let own = careless_play(setup, 80, |_| false);
    assert!(review(own.recording().run()).moves.iter().all(|it| it.grade < Grade::Blunder));
}

#[test]
fn every_better_move_is_within_reach() {
    let setup = marathon(RuleSet::Classic, 4).with_level(StartLevel::nearest(19));
    let run = careless_play(setup, 60, |index| index % 6 == 5).recording().run().clone();
    let (found, timeline) = (review(&run), Timeline::open(run).unwrap());
    let advised: Vec<_> =
        (0..).zip(found.moves).filter_map(|(index, it)| Some((index, it.better?.made))).collect();
    assert!(advised.len() >= 3);
    for (index, made) in advised {
        assert!(Move::at(&timeline, index).unwrap().position.timed_route(made.into()).is_some());
    }
}
