//! Reviews of whole runs.

use brickfall::coach::protocol::{Answer, Question, Reason, Review, Speed};
use brickfall::coach::{Coach, Player, Search};
use brickfall::engine::{Button, Input, Mode, Random, RuleSet, Setup};
use brickfall::replay::{Marks, Recording, Timeline};
use strum::VariantArray;

use crate::support::{careless_play, footprint, marathon};

/// Asks until the review is done; the progress on the way must only grow.
pub fn review(recording: &Recording) -> Review {
    let (mut coach, mut question, mut last) =
        (Coach::default(), Question::Review(recording.run().encode()), None);
    loop {
        match coach.answer(question) {
            Answer::Reviewed(review) => return review,
            Answer::Reviewing { done, total } => {
                assert!(last < Some(done) && done <= total && total == recording.game().tally().pieces);
                last = Some(done);
            }
            other => panic!("{other:?} is no review"),
        }
        question = Question::ReviewMore;
    }
}

#[test]
fn its_own_play_ranks_above_a_tenth_at_random_and_that_above_a_third() {
    for (rule_set, seed) in
        RuleSet::VARIANTS.iter().copied().flat_map(|rule_set| [1, 2, 3].map(|seed| (rule_set, seed)))
    {
        let [own, tenth, third] = [0, 3, 10].map(|in_thirty| {
            let mut random = Random::new(seed, 5);
            review(careless_play(marathon(rule_set, seed), 100, |_| random.below(30) < in_thirty).recording())
        });
        assert_eq!((own.accuracy, own.mistakes.len()), (100, 0));
        assert!(own.accuracy > tenth.accuracy && tenth.accuracy > third.accuracy, "{rule_set:?} {seed}");
        assert!((3..=5).contains(&third.mistakes.len()));
        assert!(own.worth.iter().min() > third.worth.iter().min());
    }
}

#[test]
fn a_planted_blunder_is_listed_among_lesser_slips() {
    for (rule_set, seed) in
        RuleSet::VARIANTS.iter().copied().flat_map(|rule_set| [1, 2, 3].map(|seed| (rule_set, seed)))
    {
        let setup = marathon(rule_set, seed);
        let (mut player, search) = (Player::new(setup, Speed::Swift), Search::for_game(&setup));
        for index in 0..60 {
            let position = player.position().unwrap();
            let mut choices = position.sound_choices();
            if index == 25 {
                choices.sort_by_key(|&choice| position.outcome(choice).board.holes());
                choices.drain(..choices.len() - 1);
            } else if index % 6 == 0 {
                let best = search.best(&position, &choices).unwrap().choice;
                choices.retain(|&choice| choice != best);
            }
            assert!(player.play(search.best(&position, &choices).unwrap().choice));
        }
        let mistakes = review(player.recording()).mistakes;
        let blunder = mistakes.iter().find(|mistake| mistake.index == 25);
        assert!(
            matches!(blunder.unwrap().reason, Reason::CoversHoles(_) | Reason::BlocksWell),
            "{blunder:?}"
        );
    }
}

#[test]
fn a_mistake_shows_the_board_and_the_move_at_its_spawn() {
    for &rule_set in RuleSet::VARIANTS {
        let player = careless_play(Setup::new(rule_set, Mode::Dig, 8), 40, |index| index % 4 == 0);
        let timeline = Timeline::open(player.recording().run().clone()).unwrap();
        let mistakes = review(player.recording()).mistakes;
        assert!(mistakes.len() >= 3);
        for mistake in mistakes {
            let mut head = timeline.seek(timeline.spawns()[mistake.index as usize].moment);
            let rules = head.game.rules();
            assert_eq!(head.game.board(), &mistake.board);
            assert_eq!(rules.landing(&mistake.board, mistake.better), mistake.better);
            assert_ne!(footprint(rules, mistake.better), footprint(rules, mistake.played));
            while head.game.tally().pieces == mistake.index {
                assert!(head.step(&timeline.run().log, timeline.run().end()));
            }
            assert_eq!(head.game.last_lock().unwrap().piece, mistake.played);
        }
    }
}

#[test]
fn a_long_run_is_plotted_in_200_points() {
    let review = review(careless_play(marathon(RuleSet::Handheld, 1), 450, |_| false).recording());
    assert_eq!((review.pieces, review.worth.len()), (450, 200));
    assert!(review.worth.iter().all(|worth| (40..=100).contains(worth)), "{:?}", review.worth);
}

#[test]
fn a_game_of_nothing_but_drops_ends_worthless() {
    for &rule_set in RuleSet::VARIANTS {
        let mut recording = Recording::new(0, Setup::new(rule_set, Mode::Zen, 1), Marks::default());
        assert_eq!(review(&recording), Review { accuracy: 100, ..Review::default() });
        while !recording.is_over() {
            recording.apply(Input::Press(Button::Drop));
            recording.advance_to(recording.game().now() + 200);
        }
        let review = review(&recording);
        assert!(
            review.accuracy < 40 && review.worth[0] > 70 && review.worth.last() == Some(&0),
            "{review:?}"
        );
        assert_eq!(review.mistakes[0].reason, Reason::TopsOut);
    }
}
