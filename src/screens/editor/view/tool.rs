//! The editor's buttons and text fields.

use std::sync::Arc;

use encoding::typed::whole_number;
use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::SCREEN;
use crate::app::Context;
use crate::app::signals::send;
use crate::screens::editor::{Editor, EditorMessage, TypedField, words};
use crate::text::{Lang, Text};

/// A button as plain data.
#[derive(Clone, PartialEq)]
pub struct Tool {
    /// Its `data-tool`, by which it gets its icon.
    name: &'static str,
    label: Text,
    command: EditorMessage,
    /// In full, where the label is short for it.
    title: Option<Text>,
    is_on: Option<bool>,
    is_idle: bool,
}

pub fn tool(name: &'static str, label: Text, command: EditorMessage) -> Tool {
    Tool { name, label, command, title: None, is_on: None, is_idle: false }
}

impl Tool {
    pub fn titled(self, title: Text) -> Self {
        Self { title: Some(title), ..self }
    }

    pub fn switched(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn only_if(self, is_of_use: bool) -> Self {
        Self { is_idle: !is_of_use, ..self }
    }

    /// One that is idle is not disabled outright, which would lose the focus.
    fn button(self, lang: Lang) -> AnyView {
        let Tool { name, label, command, title, is_on, is_idle } = self;
        let class = match name {
            "play" => "button main leaves",
            "leave" => "button leaves",
            _ => "button",
        };
        let title = title.map(|title| lang.say(title));
        view! {
            <button
                class=class
                data-tool=name
                title=title
                aria-label=title
                aria-pressed=is_on.map(pressed)
                aria-disabled=is_idle.then_some("true")
                on:click=move |_| (!is_idle).then(|| command.clone()).into_iter().for_each(send)
            >
                {lang.say(label)}
            </button>
        }
        .into_any()
    }
}

pub fn pressed(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// The buttons for the tools that `pick` names.
pub fn tools(pick: fn(&Editor, &Context) -> Vec<Tool>) -> AnyView {
    SCREEN
        .show(pick, |lang, tools| tools.into_iter().map(|it| it.button(lang)).collect::<Vec<_>>().into_any())
}

/// What is typed takes effect at once, and stays as it was typed until the field is left.
#[component]
pub fn TextField(field: TypedField, label: Text) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    SCREEN.watch(
        move |editor, _| editor.text_of(field),
        move |text| {
            text.zip(area.get_untracked()).into_iter().for_each(|(text, area)| area.set_value(&text));
        },
    );
    let error = SCREEN.show(
        move |editor, _| editor.error_of(field),
        |lang, error| error.map(|error| words::why_unedited(lang, error)).into_any(),
    );
    let is_queue = field == TypedField::Queue;
    view! {
        <label class="typed">
            {SCREEN.say(label)}
            <textarea
                rows=if is_queue { "1" } else { "2" }
                autocapitalize=is_queue.then_some("characters")
                spellcheck=is_queue.then_some("false")
                node_ref=area
                on:input=move |event| send(EditorMessage::Type(field, event_target_value(&event)))
                on:change=|_| send(EditorMessage::EndTyping)
            ></textarea>
        </label>
        <div class="fault" role="alert">
            {error}
        </div>
    }
    .into_any()
}

/// From 1 to `most`.
pub fn number_field(
    label: String,
    value: usize,
    most: usize,
    set: Arc<dyn Fn(usize) + Send + Sync>,
) -> AnyView {
    let on_change = move |event: web_sys::Event| {
        let typed = whole_number(&event_target_value(&event)).and_then(|it| usize::try_from(it).ok());
        // If the state takes another number than this, it draws the field again.
        event_target::<HtmlInputElement>(&event).set_value(&value.to_string());
        set(typed.unwrap_or(value));
    };
    view! {
        <label class="setting">
            {label}
            <input
                type="number"
                min="1"
                max=most.to_string()
                prop:value=value.to_string()
                on:change=on_change
            />
        </label>
    }
    .into_any()
}
