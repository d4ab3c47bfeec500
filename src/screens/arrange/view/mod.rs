//! The choices above the buttons that are being arranged.

mod dragging;

use std::sync::Arc;

use dragging::orientation;
use leptos::prelude::*;
use profile::{Orientation, Setting, TouchControls};
use strum::VariantArray;

use super::{Arrange, ArrangeMessage, Preset, have_overlap};
use crate::app::signals::{ScreenReader, send};
use crate::app::{Command, Context, MakeView, Place, View};
use crate::input::Action;
use crate::text::{self, Labelled, Text};
use crate::widgets::{List, SendButton, SettingRow};

const SCREEN: ScreenReader<Arrange> = ScreenReader::NEW;

/// Each with its label, its name and its steps.
const NUDGES: [(&str, Text, [i16; 3]); 6] = [
    ("←", text::MOVE_IT_LEFT, [-1, 0, 0]),
    ("→", text::MOVE_IT_RIGHT, [1, 0, 0]),
    ("↑", text::MOVE_IT_UP, [0, 1, 0]),
    ("↓", text::MOVE_IT_DOWN, [0, -1, 0]),
    ("−", text::MAKE_IT_SMALLER, [0, 0, -1]),
    ("+", text::MAKE_IT_LARGER, [0, 0, 1]),
];

impl View for Arrange {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Panel).then_some(if self.is_trying { while_trying } else { choices })
    }

    fn classes(&self) -> &'static str {
        if self.is_trying { " trying by-touch" } else { " arranging by-touch" }
    }
}

fn while_trying() -> AnyView {
    SCREEN.show(
        |_, _| (),
        |lang, ()| view! { <SendButton class="button leaves" label=lang.say(text::GO_BACK) sends=ArrangeMessage::Try(false) /> },
    )
}

fn choices() -> AnyView {
    dragging::follow();
    let row = |setting: Setting| {
        let set = Arc::new(move |typed| send(Command::Set(setting, typed)));
        let form = move |_: &Arrange, context: &Context| {
            let is_of_use = match setting {
                Setting::Touch => true,
                _ => context.touch_controls() != TouchControls::Buttons,
            };
            is_of_use.then(|| context.form_of(setting))
        };
        SCREEN.show(form, move |lang, form| {
            form.map(|form| view! { <SettingRow lang setting form set=set.clone() /> })
        })
    };
    let head = SCREEN.show(
        |_, _| (),
        |lang, ()| {
            view! {
                <h2>{lang.say(text::TOUCH_CONTROLS)}</h2>
                <SendButton
                    class="button leaves"
                    label=lang.say(text::TRY_THEM)
                    sends=ArrangeMessage::Try(true)
                />
                <SendButton class="button main leaves" label=lang.say(text::DONE) sends=Command::Back />
            }
        },
    );
    view! {
        <section class="arrange sheet">
            <header>{head}</header>
            {button_tools()}
            {[Setting::Touch, Setting::Sensitivity, Setting::TapBothWays].map(row)}
        </section>
    }
    .into_any()
}

fn button_tools() -> AnyView {
    let shown = |screen: &Arrange, context: &Context| {
        let settings = context.settings();
        let actions: Vec<_> = settings.buttons(Orientation::Portrait).map(|(action, _)| action).collect();
        let overlaps = [Orientation::Portrait, Orientation::Landscape].map(|it| have_overlap(settings, it));
        (context.touch_controls() != TouchControls::Gestures).then_some((screen.chosen, actions, overlaps))
    };
    SCREEN.show(shown, |lang, shown| {
        let (chosen, actions, overlaps) = shown?;
        let options = actions.iter().map(|it| (it.key().name.into(), lang.say(it.label()).into())).collect();
        let on_choice =
            Arc::new(|name: String| Action::named(&name).map(ArrangeMessage::Choose).into_iter().for_each(send));
        let nudge = |(label, name, steps): (&'static str, Text, [i16; 3])| {
            let on_click = move |_| send(ArrangeMessage::Nudge(orientation(), steps));
            view! {
                <button class="button" aria-label=lang.say(name) on:click=on_click>
                    {label}
                </button>
            }
        };
        let preset = |&preset: &Preset| {
            view! {
                <button class="button" on:click=move |_| send(ArrangeMessage::Use(orientation(), preset))>
                    {lang.say(preset.label())}
                </button>
            }
        };
        // The style sheet shows the words for the way that the screen is held.
        let words = |class, has_overlap| {
            view! { <p class=class>{lang.say(if has_overlap { text::BUTTONS_OVERLAP } else { text::DRAG_A_BUTTON })}</p> }
        };
        Some(view! {
            <div role="status" class="aside" data-chosen=chosen.key().name>
                {words("in-portrait", overlaps[0])}
                {words("in-landscape", overlaps[1])}
            </div>
            <List label=lang.say(text::BUTTON_TO_MOVE) options chosen=chosen.key().name.into() on_choice />
            <div class="tray nudges">{NUDGES.map(nudge)}</div>
            <div class="tray">{Preset::VARIANTS.iter().map(preset).collect::<Vec<_>>()}</div>
        })
    })
}
