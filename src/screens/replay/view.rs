//! The replay's controls.

use engine::{Button, Input, Mode, Ms};
use leptos::prelude::*;
use round::Playback;
use strum::VariantArray;

use super::ReplayMessage;
use crate::app::game::viewer::ReplaySpeed;
use crate::app::signals::{ScreenReader, send};
use crate::app::{Command, Context, MakeView, Place, Route, View};
use crate::input::Action;
use crate::screens::replay::Replay;
use crate::text::outcome::{about_replay, rule_of_race};
use crate::text::{self, Lang, Text};
use crate::widgets::{AreaPlot, Plot, SendButton, lazy, scrubber, speed_list};

const SCREEN: ScreenReader<Replay> = ScreenReader::NEW;

impl View for Replay {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Panel).then_some(|| lazy(|| Box::pin(load())))
    }
}

/// How long a key that does not repeat stays lit.
const TAP_SHOWN_MS: Ms = 120;
const MOST_POINTS: usize = 200;

#[derive(Clone, Default, PartialEq)]
struct ReplayPlace {
    time: Ms,
    length: Ms,
    piece: usize,
    pieces: usize,
    keys_down: Vec<Button>,
}

impl ReplayPlace {
    fn of(replay: &Replay) -> Option<Self> {
        let (playback, pieces) = (replay.viewer.round.seat().playback()?, replay.viewer.spawns().len());
        Some(Self {
            time: playback.head.game.now(),
            length: playback.length(),
            piece: (replay.viewer.piece_index() + 1).min(pieces),
            pieces,
            keys_down: Button::VARIANTS.iter().copied().filter(|&button| is_down(playback, button)).collect(),
        })
    }
}

fn controls() -> AnyView {
    let plot = |replay: &Replay, _: &Context| stack_plot(replay);
    let place = |replay: &Replay, _: &Context| ReplayPlace::of(replay).unwrap_or_default();
    let steps = |replay: &Replay, _: &Context| {
        (
            replay.viewer.clock.speed,
            Some(replay.viewer.round.run().setup.mode()).filter(|&it| it != Mode::Versus),
        )
    };
    let about = |replay: &Replay, context: &Context| about_replay(&replay.viewer.round, context.lang());
    view! {
        <div class="transport">
            {SCREEN
                .show(
                    about,
                    |_, (whose, end)| {
                        view! {
                            <p class="about">
                                <strong>{whose}</strong>
                                {end}
                            </p>
                        }
                    },
                )}
            {SCREEN.show(plot, |lang, plot| view! { <AreaPlot plot label=lang.say(text::STACK_PLOT) /> })}
            {SCREEN.show(place, |lang, place| view! { <Progress lang place /> })}
            {SCREEN.show(steps, |lang, (speed, raced_mode)| view! { <Steps lang speed raced_mode /> })}
        </div>
    }
    .into_any()
}

#[component]
fn Progress(lang: Lang, place: ReplayPlace) -> impl IntoView {
    let ReplayPlace { time, length, piece, pieces, keys_down } = place;
    let lamp = |&button: &Button| {
        let lit = if keys_down.contains(&button) { " lit" } else { "" };
        view! { <span class=["lamp ", Action::of_button(button).key().name, lit].concat()></span> }
    };
    view! {
        {scrubber(lang, time, length, |time| send(ReplayMessage::Seek(time)))}
        <p class="position">
            <span>{lang.fill(text::PIECE_OF, &[&piece.to_string(), &pieces.to_string()])}</span>
            <span>{[text::clock(time), text::clock(length)].join(" / ")}</span>
        </p>
        <div class="key-lamps">
            {Button::VARIANTS.iter().filter(|&&it| it != Button::Rotate180).map(lamp).collect::<Vec<_>>()}
        </div>
    }
}

#[component]
fn Steps(lang: Lang, speed: ReplaySpeed, raced_mode: Option<Mode>) -> impl IntoView {
    let step = |class, name: Text, action| view! { <SendButton class label="" name=lang.say(name) sends=Command::Tap(action) /> };
    view! {
        <div class="steps">
            {step("icon first", text::FIRST, Action::First)}
            {step("icon left", text::PREVIOUS_PIECE, Action::Left)}
            {step("icon right", text::NEXT_PIECE, Action::Right)}
            {step("icon last", text::LAST, Action::Last)}
        </div>
        {speed_list(lang, speed, |speed| send(ReplayMessage::SetSpeed(speed)))}
        <div class="offers">
            <SendButton label=lang.say(text::TAKE_OVER) sends=ReplayMessage::TakeOver />
            {raced_mode
                .map(|mode| {
                    view! {
                        <SendButton
                            label=lang.say(text::RACE)
                            note=lang.say(rule_of_race(mode).0).into()
                            sends=ReplayMessage::Race
                        />
                    }
                })}
            <SendButton label=lang.say(text::REVIEW) sends=Route::Analysis(0) />
            <SendButton
                label=lang.say(text::EDIT_MOMENT)
                sends=Route::Link("#editor=moment".into())
            />
            <SendButton label=lang.say(text::SHARE) action="share" sends=Command::Tap(Action::Share) />
            <SendButton class="button leaves" label=lang.say(text::CLOSE) sends=Command::Back />
        </div>
    }
}

fn is_down(playback: &Playback, button: Button) -> bool {
    let head = &playback.head;
    let is_tapped = head.last_input() == Some(Input::Press(button))
        && head.game.now() - head.moment().cursor.time < TAP_SHOWN_MS;
    head.game.is_held(button) || is_tapped
}

/// The stack's height through the run, with the clears marked.
fn stack_plot(replay: &Replay) -> Plot {
    let (spawns, round) = (replay.viewer.spawns(), &replay.viewer.round);
    let (length, rows) = (u64::from(round.run().stop.max(1)), u32::from(round.game().rules().visible_rows));
    let (mut points, mut clears) = (Vec::new(), Vec::new());
    for group in spawns.chunks(spawns.len().div_ceil(MOST_POINTS).max(1)) {
        let x = (u64::from(group[0].moment.time) * u64::from(Plot::WIDTH) / length) as u32;
        let point = (x, u32::from(group[0].stack_height) * Plot::HEIGHT / rows);
        points.push(point);
        clears.extend(group.iter().any(|spawn| spawn.cleared > 0).then_some(point));
    }
    Plot::new(&points, &clears)
}

/// The screen works by its keys even if this does not come.
#[wasm_split_helpers::wasm_split(replay, fallible)]
fn load() -> Result<MakeView, wasm_split_helpers::SplitLoaderError> {
    Ok(controls)
}
