//! The viewer's controls, which take the place of the pad.

use strum::VariantArray;

use super::block::Screen;
use super::drawing::{PLOT_HEIGHT, PLOT_WIDTH};
use super::{Block, Button, Drawing, Input};
use crate::engine::{self, Ms};
use crate::input::Action;
use crate::state::{AppState, Dial, Request, SPEEDS, Viewer};
use crate::text;

/// How long a key that does not repeat stays lit.
const TAP_SHOWN_MS: Ms = 120;
const MOST_POINTS: usize = 200;
const KEY_CLASSES: [[&str; 2]; 7] = [
    ["lamp left", "lamp left lit"],
    ["lamp right", "lamp right lit"],
    ["lamp down", "lamp down lit"],
    ["lamp drop", "lamp drop lit"],
    ["lamp rotate", "lamp rotate lit"],
    ["lamp rotate-ccw", "lamp rotate-ccw lit"],
    ["lamp hold", "lamp hold lit"],
];

pub fn transport(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    let Some(viewer) = state.viewer.as_ref().filter(|viewer| viewer.is_checked()) else {
        return screen.blocks;
    };
    let (game, length, pieces) = (viewer.game(), viewer.reel.length(), viewer.reel.timeline.spawns().len());
    screen.blocks.push(Block::Drawing(stack_plot(viewer, screen.say(text::STACK_PLOT))));
    screen.field(text::POSITION, Input::Slider, Some(Dial::ReplayTime), game.now().to_string(), length);

    let piece = (viewer.piece_index() + 1).min(pieces).to_string();
    let times = [&text::clock(game.now(), 0), " / ", &text::clock(length, 0)].concat();
    screen.line(
        "position",
        screen.lang.fill(text::PIECE_OF, &[&piece, &pieces.to_string()]),
        times,
        Vec::new(),
    );
    for (button, classes) in engine::Button::VARIANTS.iter().copied().zip(KEY_CLASSES) {
        let head = &viewer.reel.head;
        let is_tapped = head.last_input() == Some(engine::Input::Press(button))
            && game.now() - head.moment().cursor.time < TAP_SHOWN_MS;
        screen.words(classes[usize::from(game.is_held(button) || is_tapped)], String::new());
    }

    let step =
        |class, name, action| Button::new("", Request::Tap(action)).styled(class).named(screen.say(name));
    let steps = vec![
        step("icon first", text::FIRST, Action::First),
        step("icon left", text::PREVIOUS_PIECE, Action::Left),
        step("icon right", text::NEXT_PIECE, Action::Right),
        step("icon last", text::LAST, Action::Last),
    ];
    screen.buttons("steps", steps);
    let options = SPEEDS.iter().map(|&speed| speed.into()).collect();
    let label = screen.lang.say(text::SPEED);
    screen.blocks.push(Block::List { label, dial: Dial::ReplaySpeed, options, chosen: viewer.speed });
    let offers = [
        (text::TAKE_OVER, Request::TakeOver),
        (text::RACE, Request::Race),
        (text::REVIEW, Request::Review),
        (text::SHARE, Request::Tap(Action::Share)),
        (text::CLOSE, Request::CloseViewer),
    ];
    screen.offers("offers", &offers);
    screen.blocks
}

fn stack_plot(viewer: &Viewer, label: String) -> Drawing {
    let (spawns, rows) = (viewer.reel.timeline.spawns(), u32::from(viewer.game().rules().visible_rows));
    let length = u64::from(viewer.reel.length().max(1));
    let (mut points, mut clears) = (Vec::new(), Vec::new());
    for group in spawns.chunks(spawns.len().div_ceil(MOST_POINTS).max(1)) {
        let x = (u64::from(group[0].moment.time) * u64::from(PLOT_WIDTH) / length) as u32;
        let point = (x, u32::from(group[0].stack_height) * PLOT_HEIGHT / rows);
        points.push(point);
        clears.extend(group.iter().any(|spawn| spawn.cleared > 0).then_some(point));
    }
    let mut plot = Drawing::plot("plot", label, &points);
    clears.into_iter().for_each(|point| plot.mark(point));
    plot
}
