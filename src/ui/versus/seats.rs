//! The keys and handling of two players.

use crate::text::Described;
use crate::text::Labelled;
use std::sync::Arc;

use leptos::prelude::*;

use crate::input::{Action, Binding, Control, HALVES};
use crate::platform::keyboard;
use crate::state::{AppState, Command, Dialog, Hands, VersusCommand, hands_of, shown};
use crate::text::{self, Lang};
use crate::ui::state::{State, send};
use crate::ui::widgets::{SendButton, SettingRow};
use engine::Repeats;
use profile::{HANDLING, Setting};

/// Where the browser can tell, names the halves' keys before they are first pressed.
pub fn learn_halves() {
    let codes = HALVES.iter().flat_map(|(_, keys)| keys).map(|&code| code.into()).collect();
    keyboard::learn_layout(codes, |command| {
        if let Command::Legend { code, typed } = command {
            send(VersusCommand::Learn(Control::Key(code), typed));
        }
    });
}

#[component]
pub fn SeatsScreen(state: State) -> impl IntoView {
    let seat = |seat: usize| {
        let keys = move |state: &AppState| {
            let awaited = if let Some(Dialog::Seats(awaited)) = state.dialog() { *awaited } else { None };
            (hands_of(state, seat), awaited.filter(|it| it.0 == seat).map(|it| it.1))
        };
        let handling = move |setting: Setting| {
            let form = move |state: &AppState| {
                (shown::rules(state).repeats == Repeats::Handling)
                    .then(|| state.settings().of_seat(seat).value(setting).form())
            };
            let set = Arc::new(move |typed| send(VersusCommand::SetHandling(seat, setting, typed)));
            state.show(form, move |lang, form| {
                form.map(|form| view! { <SettingRow lang setting form set=set.clone() /> })
            })
        };
        view! {
            {state.show(keys, move |lang, (hands, awaited)| view! { <SeatBindings lang seat hands awaited /> })}
            {HANDLING.map(handling)}
        }
    };
    view! {
        <p class="aside">{state.say(text::KEYS_ARE_SWAPPED)}</p>
        {[0, 1].map(seat)}
        {state.show(|_| (), |lang, ()| view! {
            <div class="offers"><SendButton label=lang.say(text::RESET_KEYS) sends=VersusCommand::ResetSeats /></div>
        })}
    }
}

#[component]
fn SeatBindings(lang: Lang, seat: usize, hands: Hands, awaited: Option<Action>) -> impl IntoView {
    let player = lang.count(text::PLAYER_NUMBER, seat as u8 + 1);
    let button = |binding: &Binding| {
        let (action, is_awaited) = (lang.say(binding.action.label()), awaited == Some(binding.action));
        let label = if is_awaited { lang.say(text::PRESS_IT).into() } else { binding.name(lang) };
        let name = lang.fill(text::KEY_FOR, &[&player, action, &label]);
        view! { <SendButton label name note=action.into() is_chosen=is_awaited sends=VersusCommand::Bind(seat, binding.action) /> }
    };
    let buttons: Vec<_> = hands.bindings.iter().filter(|_| !hands.has_whole_keyboard).map(button).collect();
    view! {
        <h3>{player}</h3>
        <div class="seat-bindings">{buttons}</div>
        {hands.has_whole_keyboard.then(|| view! { <p class="aside">{lang.say(text::OWN_KEYS_APPLY)}</p> })}
        {hands.pad.map(|_| view! {
            <div class="offers"><SendButton label=lang.say(text::USE_THE_KEYBOARD) sends=VersusCommand::GiveUpPad(seat) /></div>
        })}
    }
}
