//! Rewinding a game, and taking one over.

use engine::{Button, End, Game, Input, MAX_GAME_MS, Mode, RuleSet, Setup};
use proptest::prelude::*;
use replay::{Marks, Playhead, Recording, Run, Timeline};
use strum::VariantArray;
use testing::bot::Bot;
use testing::games::{feed, for_any_session, start};

#[track_caller]
fn assert_replays(recording: &Recording) {
    let mut expected = recording.clone();
    expected.take_events();
    assert_eq!(Run::decode(&recording.run().encode()).and_then(Recording::resume), Ok(expected));
}

fn holds_no_key(game: &Game) -> bool {
    Button::VARIANTS.iter().all(|&button| !game.is_held(button))
}

#[test]
fn each_rewind_goes_back_one_piece_to_its_spawn_until_the_first() {
    for_any_session(Just(()), |session, ()| {
        let mut recording = session.record();
        let timeline = Timeline::open(recording.run().clone()).unwrap();
        for spawn in timeline.spawns()[..recording.game().tally().pieces as usize].iter().rev() {
            recording = recording.rewound(9).unwrap();
            let (game, then) = (recording.game(), timeline.seek(spawn.moment).game);
            assert_eq!((game.digest(), game.previews()), (then.digest(), then.previews()));
            assert_eq!((game.held_piece(), game.chains()), (then.held_piece(), then.chains()));
            assert!(holds_no_key(game) && recording.run().marks.contains(Marks::REWOUND));
            assert_replays(&recording);
        }
        assert_eq!(recording.rewound(9), None);
    });
}

/// Long enough to have checkpoints, whichever way the game came to the player.
#[test]
fn a_rewind_in_a_long_game_equals_a_replay_from_the_start() {
    let bot = Bot { key_ms: 40, tricks: false };
    let mut played = start(Setup::new(RuleSet::Modern, Mode::Zen, 3));
    for _ in 0..30 {
        for side in [Button::Left, Button::Right].repeat(150) {
            played.apply(Input::Press(side));
            played.apply(Input::Release(side));
        }
        bot.play_piece(&mut played);
    }
    assert!(played.run().log.end().count > 4 * 4096);
    let timeline = Timeline::open(played.run().clone()).unwrap();
    let taken_over = timeline.branch(timeline.seek(timeline.spawns()[16].moment), 9, Marks::TAKEN_OVER);
    let resumed = Recording::resume(played.run().clone()).unwrap();
    for mut game in [resumed, played, taken_over, timeline.into_recording()] {
        // A detour, so that checkpoints from the abandoned line would show.
        game = (0..8).fold(game, |game, _| game.rewound(9).unwrap());
        bot.play_until(&mut game, |game| game.tally().pieces == 40);
        for pieces in (0..40).rev() {
            let whole = Timeline::open(game.run().clone()).unwrap();
            let replayed = whole.branch(whole.seek(whole.spawns()[pieces].moment), 9, Marks::REWOUND);
            game = game.rewound(9).unwrap();
            assert_eq!(game, replayed);
        }
    }
}

#[test]
fn the_same_pieces_come_again_after_a_rewind_from_a_top_out() {
    for &rule_set in RuleSet::VARIANTS {
        let setup = Setup::new(rule_set, Mode::Marathon, 5);
        let mut lost = start(setup);
        lost.advance_to(MAX_GAME_MS);
        assert_eq!(lost.game().end(), Some(End::TopOut));
        let mut again = (0..lost.game().tally().pieces - 2).fold(lost, |game, _| game.rewound(9).unwrap());
        let mut unbroken = start(setup);
        Bot::INSTANT.play_until(&mut unbroken, |game| game.tally().pieces == 2);
        for _ in 0..30 {
            assert_eq!(again.game().previews(), unbroken.game().previews());
            Bot::INSTANT.play_piece(&mut again);
            Bot::INSTANT.play_piece(&mut unbroken);
        }
    }
}

#[test]
fn a_branch_from_any_step_replays_and_so_does_what_is_played_on_it() {
    for_any_session(0..400, |session, steps| {
        let original = session.record();
        let (run, mut head) = (original.run(), Playhead::new(session.setup));
        for _ in 0..steps {
            head.step(&run.log, run.end());
        }
        let mut branch = Timeline::new(run.clone()).branch(head, 9, Marks::TAKEN_OVER);
        assert_eq!((branch.run().id, branch.run().marks), (9, Marks::TAKEN_OVER));
        assert!(holds_no_key(branch.game()) || branch.is_over());
        assert_replays(&branch);

        let now = branch.game().now();
        let later: Vec<_> = session.inputs.iter().map(|&(time, input)| (now + time, input)).collect();
        feed(&mut branch, &later, now + session.stop);
        assert_replays(&branch);
    });
}

/// In Colour, the last lock and the spawn that ends the game are two steps of one millisecond.
#[test]
fn a_branch_one_step_before_the_end_logs_nothing_after_it() {
    let mut lost = start(Setup::new(RuleSet::Colour, Mode::Marathon, 5));
    feed(&mut lost, &[(0, Input::Press(Button::SoftDrop))], MAX_GAME_MS);
    let (run, mut head) = (lost.run(), Playhead::new(lost.run().setup));
    while head.game.tally().pieces < lost.game().tally().pieces {
        head.step(&run.log, run.end());
    }
    assert_eq!(head.game.end(), None);
    assert_replays(&Timeline::new(run.clone()).branch(head, 9, Marks::TAKEN_OVER));
}
