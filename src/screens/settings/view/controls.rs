//! The key bindings.

use leptos::prelude::*;

use super::SCREEN;
use crate::app::Context;
use crate::input::{Action, Binding, Bindings, Control, KEYS, pad};
use crate::screens::settings::{SettingsMessage, SettingsPage};
use crate::text::{self, Described, Lang};
use crate::widgets::SendButton;

pub fn controls() -> AnyView {
    let shown = |page: &SettingsPage, context: &Context| {
        (context.settings().bindings.clone(), page.awaited, page.given_up_by_pad)
    };
    SCREEN.show(shown, |lang, (bindings, awaited, given_up)| {
        let row = |action| {
            let (is_waiting, was_given_up) = (awaited == Some(action), given_up == Some(action));
            view! { <ActionRow lang action bindings=bindings.clone() is_waiting was_given_up /> }
        };
        view! {
            <ul class="rows">{KEYS.iter().map(|key| row(key.action)).collect::<Vec<_>>()}</ul>
            <div class="offers">
                <SendButton label=lang.say(text::RESET_KEYS) sends=SettingsMessage::ResetKeys />
            </div>
        }
    })
}

#[component]
fn ActionRow(
    lang: Lang,
    action: Action,
    bindings: Bindings,
    is_waiting: bool,
    was_given_up: bool,
) -> impl IntoView {
    let label = lang.say(text::full_name(action));
    let key = |binding: &Binding| {
        let (key, sends) = (binding.name(lang), SettingsMessage::Unbind(action, binding.control.clone()));
        let name = lang.fill(text::REMOVE_KEY, &[&key, label]);
        view! { <SendButton class="button key" label=key name sends /> }
    };
    let conflict = |binding: &Binding| {
        let other = lang.say(text::full_name(bindings.conflict(binding)?.action));
        Some(view! { <p class="conflict">{lang.fill(text::CONFLICT, &[&binding.name(lang), other])}</p> })
    };
    let (class, add, name) = match is_waiting {
        true => ("button add waiting", text::PRESS_A_KEY, lang.say(text::PRESS_A_KEY).into()),
        false => ("button add", text::ADD_KEY, lang.fill(text::ADD_KEY_FOR, &[label])),
    };
    view! {
        <li class="binding">
            <strong>{label}</strong>
            {bindings.of(action).map(key).collect::<Vec<_>>()}
            <SendButton class label=lang.say(add) name sends=SettingsMessage::Bind(action) />
            {is_waiting
                .then(|| {
                    view! {
                        <SendButton
                            label=lang.say(text::USE_ESCAPE)
                            sends=SettingsMessage::BindTo(action, Control::key("Escape"))
                        />
                    }
                })}
            {was_given_up
                .then(|| {
                    view! {
                        <SendButton
                            label=lang.say(text::USE_PAD_B)
                            sends=SettingsMessage::BindTo(action, pad::BACK)
                        />
                    }
                })}
            {bindings.of(action).filter_map(conflict).collect::<Vec<_>>()}
        </li>
    }
}
