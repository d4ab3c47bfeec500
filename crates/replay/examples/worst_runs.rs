//! Times the costliest runs that the limits allow, and the refusal of texts just past them.

use std::time::{Duration, Instant};

use clap::Parser;
use encoding::envelope::MAX_BYTES;
use engine::{Button, Handling, Input, MAX_GAME_MS, Mode, Ms, RuleSet, Setup};
use replay::{MAX_INPUTS, Recording, Timeline, run_in_file};
use testing::bot::Bot;
use testing::forge::forge;
use testing::games::start;
use testing::script::kind;

const SLICE: u32 = 10_000;

/// Times the costliest runs that the limits allow.
#[derive(Parser)]
struct Arguments {}

fn main() {
    Arguments::parse();
    time_playback("wall to wall, 1 ms repeat", &wall_to_wall(modern(Mode::Zen, 1), 9));
    time_playback("wall to wall, all at time 0", &wall_to_wall(modern(Mode::Marathon, 0), 0));
    time_playback("wall to wall, Colour", &wall_to_wall(Setup::new(RuleSet::Colour, Mode::Zen, 1), 770));
    let mut most_pieces = start(Setup::new(RuleSet::Modern, Mode::Zen, 1));
    Bot::INSTANT.play_until(&mut most_pieces, |_| false);
    time_playback("a log full of pieces", &most_pieces);

    let setup = modern(Mode::Zen, 1);
    time_refusal("one input too many", &forge(setup, 0, &"ggggA".repeat(MAX_INPUTS as usize + 1)));
    time_refusal("one millisecond too long", &forge(setup, MAX_GAME_MS + 1, &"A".repeat(MAX_BYTES - 100)));
    time_refusal("one byte too large", &"A".repeat(MAX_BYTES + 1));
    time_refusal("percent signs and spaces", &"% ".repeat(MAX_BYTES / 2));
}

/// Starts with an I, which has the farthest to go when upright.
fn modern(mode: Mode, interval: u32) -> Setup {
    let handling = Handling::new(0, interval, 0).expect("a handling in range");
    let setups = (0..).map(|seed| Setup::new(RuleSet::Modern, mode, seed).with_handling(handling));
    let starts_with_i = |setup: &Setup| start(*setup).game().piece().is_some_and(|p| p.kind == kind('I'));
    setups.into_iter().find(starts_with_i).expect("a seed")
}

/// Each press sends the piece across the field, which is the most work that one input can cause
/// again and again.
fn wall_to_wall(setup: Setup, crossing: Ms) -> Recording {
    let mut recording = start(setup);
    recording.apply(Input::Press(Button::RotateCw));
    while !recording.is_over() {
        for side in [Button::Left, Button::Right] {
            recording.apply(Input::Press(side));
            recording.advance_to(recording.game().now() + crossing);
        }
    }
    recording
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

fn time_playback(name: &str, recording: &Recording) {
    let text = recording.run().encode();
    let (run, decoding) = timed(|| run_in_file(&text).expect("a legal run"));
    let (inputs, pieces) = (run.log.end().count, recording.game().tally().pieces);
    let (mut timeline, mut slices) = (Timeline::new(run), Vec::new());
    loop {
        let (done, slice) = timed(|| timeline.index(SLICE).expect("the recorded end"));
        slices.push(slice);
        if done {
            break;
        }
    }
    slices.sort_unstable();
    let (count, indexing) = (slices.len(), slices.iter().sum::<Duration>());
    println!("{name}: {} bytes, {inputs} inputs, {pieces} pieces", text.len());
    println!("  decoded in {decoding:.0?}, indexed in {indexing:.2?}");
    println!(
        "  {count} slices of {SLICE} steps: median {:.1?}, longest {:.1?}",
        slices[count / 2],
        slices[count - 1]
    );
}

fn time_refusal(name: &str, text: &str) {
    let (error, time) = timed(|| run_in_file(text).expect_err("a refusal"));
    println!("{name}: {error:?} in {time:.0?}");
}
