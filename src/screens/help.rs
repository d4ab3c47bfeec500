//! The help page, and the keys that a desktop shows beside the console.

use super::Block;
use super::block::Screen;
use crate::input::{Action, KEYS, Key, pad};
use crate::state::{AppState, Page, Request, Setting};
use crate::text::{self, Lang};

pub(super) fn show(screen: &mut Screen) {
    screen.text("aside", text::AIM);
    screen.heading(text::GESTURES);
    for (class, words) in [
        ("gesture drag", text::DRAG_SIDEWAYS),
        ("gesture tap", text::TAP),
        ("gesture lower", text::DRAG_DOWN),
        ("gesture flick", text::FLICK_DOWN),
        ("gesture flick-up", text::FLICK_UP),
    ] {
        screen.text(class, words);
    }
    screen.heading(text::KEYBOARD);
    KEYS.iter().for_each(|key| name_keys(screen, key));
    screen.heading(text::SCORING);
    for (rules, scoring) in [
        (text::HANDHELD, text::HANDHELD_SCORING),
        (text::COLOUR, text::COLOUR_SCORING),
        (text::MODERN, text::MODERN_SCORING),
    ] {
        screen.pair("entry", rules, screen.say(scoring));
    }
    screen.heading(text::GOOD_TO_KNOW);
    for tip in [text::HELP_SAVED, text::HELP_BY_EAR, text::HELP_SILENT] {
        screen.text("aside", tip);
    }
}

pub fn legend(state: &AppState) -> Vec<Block> {
    let mut screen = Screen::of(state);
    let holds = state.category().0.latest().hold;
    for key in KEYS[..=Action::Menu as usize].iter().filter(|key| holds || key.action != Action::Hold) {
        if key.action != Action::Continue {
            name_keys(&mut screen, key);
        }
    }
    let (other, value) = if screen.lang == Lang::English { (text::CHINESE, 2) } else { (text::ENGLISH, 1) };
    let links = [
        (text::RECORDS, Request::Open(Page::Records)),
        (text::COACH, Request::Open(Page::Coach)),
        (other, Request::Set(Setting::Language, value)),
    ];
    screen.offers("offers", &links);
    screen.blocks
}

fn name_keys(screen: &mut Screen, key: &Key) {
    let keys = screen
        .state
        .settings()
        .bindings
        .of(key.action)
        .filter(|binding| pad::bit(&binding.control).is_none());
    let names: Vec<_> = keys.take(2).map(|binding| binding.name(screen.lang)).collect();
    if !names.is_empty() {
        screen.pair("keys", key.label, names.join(" / "));
    }
}
