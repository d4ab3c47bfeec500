//! Jumping about in a run gives the game that playing up to there gives.

use engine::{Button, Game, Input, Mode, Ms, RuleSet, Setup};
use proptest::prelude::*;
use proptest::sample::Index;
use replay::{Playhead, Recording, Run, Timeline};
use strum::VariantArray;
use testing::bot::Bot;
use testing::games::{feed, for_any_session, inputs_of, start};

/// Worked out with the engine alone.
fn played_up_to(run: &Run, time: Ms, inputs: u32) -> Game {
    let mut game = Game::new(run.setup);
    for (at, input) in inputs_of(&run.log).into_iter().take(inputs as usize).filter(|input| input.0 <= time) {
        game.apply(at, input);
    }
    game.advance_to(time);
    game.take_events();
    game
}

#[track_caller]
fn assert_seeks_to_time(timeline: &Timeline, time: Ms) {
    assert_eq!(timeline.seek(timeline.moment_at(time)).game, played_up_to(timeline.run(), time, u32::MAX));
}

#[track_caller]
fn assert_seeks_to_spawn(timeline: &Timeline, number: usize) {
    let spawn = timeline.spawns()[number];
    let game = timeline.seek(spawn.moment).game;
    assert_eq!(game, played_up_to(timeline.run(), spawn.moment.time, spawn.moment.cursor.count));
    assert!(game.piece().is_some());
    assert_eq!((game.tally().pieces as usize, game.board().stack_height()), (number, spawn.stack_height));
    assert_eq!(game.last_lock().map_or(0, |lock| lock.clear.rows), spawn.cleared);
}

/// Long enough for several checkpoints.
fn long_game(rule_set: RuleSet, bot: Bot) -> Recording {
    let mut recording = start(Setup::new(rule_set, Mode::Zen, 3));
    bot.play_until(&mut recording, |game| game.tally().keys > 7000);
    assert!(!recording.is_over());
    recording
}

#[test]
fn seeking_to_any_time_or_spawn_equals_playing_up_to_it() {
    for_any_session(any::<Index>(), |session, time| {
        let timeline = Timeline::open(session.record().run().clone()).unwrap();
        assert_seeks_to_time(&timeline, time.index(timeline.run().stop as usize + 1) as Ms);
        let last = timeline.last();
        assert!(
            timeline.spawns().len() >= last.tally().pieces as usize + usize::from(last.piece().is_some())
        );
        (0..timeline.spawns().len()).for_each(|number| assert_seeks_to_spawn(&timeline, number));
    });
}

#[test]
fn seeking_works_across_checkpoints_even_when_they_share_a_millisecond() {
    for &rule_set in RuleSet::VARIANTS {
        for bot in [Bot { key_ms: 30, tricks: false }, Bot::INSTANT] {
            let timeline = Timeline::open(long_game(rule_set, bot).run().clone()).unwrap();
            for part in (0..=20).rev() {
                assert_seeks_to_time(&timeline, timeline.run().stop / 20 * part);
                assert_seeks_to_spawn(&timeline, (timeline.spawns().len() - 1) * part as usize / 20);
            }
        }
    }
}

#[test]
fn a_timeline_that_is_extended_and_indexed_in_slices_equals_one_opened_whole() {
    for_any_session((1..30_usize, 1..50_u32), |session, (batch, slice)| {
        let mut recording = start(session.setup);
        let mut growing = Timeline::open(recording.run().clone()).unwrap();
        for inputs in session.inputs.chunks(batch) {
            feed(&mut recording, inputs, inputs[inputs.len() - 1].0);
            let (run, known) = (recording.run(), growing.run().log.end().count as usize);
            growing.extend(&inputs_of(&run.log)[known..], run.stop, run.digest);
            while !growing.index(slice).unwrap() {}
            assert_seeks_to_time(&growing, run.stop / 2);
        }
        let whole = Timeline::open(recording.run().clone()).unwrap();
        assert_eq!(
            (growing.run(), growing.spawns(), growing.last()),
            (whole.run(), whole.spawns(), whole.last())
        );
    });
}

#[test]
fn watching_frame_by_frame_reaches_the_recorded_game() {
    for_any_session(1..200_usize, |session, frame| {
        let recording = session.record();
        let (run, mut head) = (recording.run(), Playhead::new(session.setup));
        let timeline = Timeline::new(run.clone());
        for time in (0..run.stop).step_by(frame).chain([run.stop]) {
            head.play_to(&run.log, timeline.moment_at(time));
        }
        assert_eq!((head.moment(), &head.game), (run.end(), recording.game()));
    });
}

#[test]
fn a_step_of_indexing_plays_one_timer_or_one_input() {
    let mut recording = start(Setup::new(RuleSet::Modern, Mode::Marathon, 1));
    feed(&mut recording, &[(2500, Input::Press(Button::RotateCw)); 2], 3500);
    let mut timeline = Timeline::new(recording.run().clone());
    let steps =
        [(); 6].map(|()| (timeline.index(1).unwrap(), timeline.last().now(), timeline.last().tally().keys));
    let expected = [(1000, 0), (2000, 0), (2500, 1), (2500, 2), (3000, 2), (3500, 2)];
    assert_eq!(steps, expected.map(|(now, keys)| (now == 3500, now, keys)));
}
