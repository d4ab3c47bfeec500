//! Fingers and the mouse on the console's buttons.

use std::cell::{Cell, RefCell};

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::app::Command;
use crate::app::signals::send;
use crate::input::{Action, Point};
use crate::platform::{listen, listen_first};

const DOUBLE_TAP_MS: i32 = 400;
const DOUBLE_TAP_PIXELS: i32 = 24;
/// One screen's Back may lie over the next one's.
const LEAVES: &str = ".leaves";
/// While the buttons are being arranged, a thumb that moves is dragging one.
const SLIDES_ONTO: &str = "main:not(.arranging) .spot > *";

thread_local! {
    /// The action of the console button under the last press, until its click has come.
    static PRESSED: RefCell<Vec<Action>> = const { RefCell::new(Vec::new()) };
    /// Each thumb that is down on a button, and that button's action.
    static THUMBS: RefCell<Vec<(i32, Action)>> = const { RefCell::new(Vec::new()) };
    /// Where, and on which button.
    static LAST_CLICK: Cell<Option<(Point, String)>> = const { Cell::new(None) };
    /// While a press looks like a second tap: whether it is a mouse's.
    static SECOND_TAP: Cell<Option<bool>> = const { Cell::new(None) };
}

/// Buttons that stand in for keys act on the press, each pointer for itself. Those that open a
/// dialog wait for the click, which would otherwise land in it.
pub fn follow() {
    ignore_second_taps();
    let opens_dialog = |action: &Action| matches!(action, Action::Help | Action::Menu);
    let pointer = |event: &Event| event.unchecked_ref::<PointerEvent>().pointer_id();
    listen(&window(), "pointerdown", move |event| {
        let is_primary = event.unchecked_ref::<MouseEvent>().button() == 0;
        let action = action_under(&event).filter(|action| is_primary && !opens_dialog(action));
        PRESSED.with_borrow_mut(|pressed| pressed.extend(action.filter(|action| !pressed.contains(action))));
        action.into_iter().for_each(|action| press(pointer(&event), action));
    });
    // A thumb may slide from one play button to the next. Between them it keeps the last one down.
    listen(&window(), "pointermove", move |event| {
        let (pointer, point) = (pointer(&event), point_of(event.unchecked_ref()));
        if let Some(held) =
            THUMBS.with_borrow(|thumbs| thumbs.iter().find(|it| it.0 == pointer).map(|it| it.1))
            && held.button().is_some()
            && let Some(element) = document().element_from_point(point.x as f32, point.y as f32)
            && let Some(action) = action_of(&element, SLIDES_ONTO).filter(|&action| action != held)
        {
            press(pointer, action);
        }
    });
    for name in ["pointerup", "pointercancel", "lostpointercapture"] {
        listen(&window(), name, move |event| {
            if lift(pointer(&event)) {
                send(Command::PointerUp(pointer(&event)));
            }
        });
    }
    listen(&window(), "click", move |event| {
        // Enter and screen readers click with no press before it, and Firefox's readers with a count of one.
        let (pressed, has_count) = (PRESSED.take(), event.unchecked_ref::<MouseEvent>().detail() > 0);
        if let Some(action) = action_under(&event).filter(|action| !(has_count && pressed.contains(action))) {
            send(Command::Tap(action));
        }
    });
    // A button that took the focus from the mouse would take Enter from the game.
    for (name, selector) in [("mousedown", "main > :not(dialog) button, .matrix"), ("contextmenu", ".device")]
    {
        listen(&window(), name, move |event| {
            if closest(&event, selector).is_some() {
                event.prevent_default();
            }
        });
    }
}

fn press(pointer: i32, action: Action) {
    lift(pointer);
    THUMBS.with_borrow_mut(|thumbs| thumbs.push((pointer, action)));
    send(Command::ButtonDown { pointer, action });
}

/// Returns whether the pointer was down on a button.
fn lift(pointer: i32) -> bool {
    THUMBS.with_borrow_mut(|thumbs| {
        thumbs.iter().position(|it| it.0 == pointer).map(|index| thumbs.remove(index)).is_some()
    })
}

pub fn point_of(event: &MouseEvent) -> Point {
    Point { x: event.client_x(), y: event.client_y(), time: event.time_stamp() as i32 }
}

/// The second tap of a double tap was meant for the button that the first has changed or taken away.
fn ignore_second_taps() {
    listen_first("keydown", |_| LAST_CLICK.set(None));
    listen_first("pointerdown", |event| {
        let point = point_of(event.unchecked_ref());
        let is_astray = |(first, button): &(Point, String)| {
            point.time - first.time < DOUBLE_TAP_MS
                && (point.x - first.x).abs().max((point.y - first.y).abs()) < DOUBLE_TAP_PIXELS
                && button_under(&event).is_none_or(|now| now != *button || closest(&event, LEAVES).is_some())
        };
        let is_mouse = || event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse";
        SECOND_TAP.set(LAST_CLICK.take().filter(is_astray).map(|_| is_mouse()));
        if SECOND_TAP.get().is_some() {
            event.stop_propagation();
        }
    });
    listen_first("click", |event| {
        let clicks = event.unchecked_ref::<MouseEvent>().detail();
        let has_pointer = clicks > 0;
        // The browser counts a mouse's clicks, by the player's own setting. Safari does not count taps.
        if SECOND_TAP.take().is_some_and(|is_mouse| clicks > i32::from(is_mouse)) {
            event.stop_propagation();
            event.prevent_default();
        } else {
            let button = button_under(&event).filter(|_| has_pointer);
            LAST_CLICK.set(button.map(|button| (point_of(event.unchecked_ref()), button)));
        }
    });
}

/// What a button says, since Leptos uses one element for whichever button is in that place.
fn button_under(event: &Event) -> Option<String> {
    let button = closest(event, "button")?;
    Some([button.get_attribute("aria-label"), button.text_content()].into_iter().flatten().collect())
}

fn action_under(event: &Event) -> Option<Action> {
    action_of(event.target()?.dyn_ref()?, "[data-button]")
}

fn action_of(element: &Element, buttons: &str) -> Option<Action> {
    Action::named(&element.closest(buttons).ok()??.get_attribute("data-button")?)
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
