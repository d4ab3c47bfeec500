//! Draws a screen's [`Block`]s. When the list changes, Leptos updates the elements in place, so
//! the focus stays where it is.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement, HtmlSelectElement};

use super::State;
use crate::app::send;
use crate::platform::files;
use crate::screens::{Block, Button, Drawing, Field, Input, Picture, Row, seven_segments};
use crate::state::{AppState, Command, Dial};

#[component]
pub fn Panel(
    state: State,
    class: &'static str,
    #[prop(optional)] role: Option<&'static str>,
    screen: fn(&AppState) -> Vec<Block>,
) -> impl IntoView {
    let blocks = state.select(screen);
    view! { <div class=class role=role>{move || blocks.get().into_iter().map(block).collect::<Vec<_>>()}</div> }
}

fn block(block: Block) -> AnyView {
    match block {
        Block::Heading(text) => view! { <h3>{text}</h3> }.into_any(),
        Block::Line { class, label, note, buttons } => {
            let buttons: Vec<_> = buttons.into_iter().map(button).collect();
            view! { <div class=class><span>{label}</span><span>{note}</span>{buttons}</div> }.into_any()
        }
        Block::Readout { class, stat, label, digits, slots } => {
            let drawn = drawing(seven_segments(&digits, slots));
            view! { <div class=class><span>{label}</span><div data-stat=stat><span>{digits}</span>{drawn}</div></div> }
                .into_any()
        }
        Block::Board { class, label, picture } => {
            view! { <div class=class><span>{label}</span>{mini(&picture)}</div> }.into_any()
        }
        Block::Drawing(it) => drawing(it).into_any(),
        Block::List { label, dial, options, chosen } => list(label, dial, options, chosen).into_any(),
        Block::Field(it) => field(it).into_any(),
    }
}

fn button(button: Button) -> impl IntoView {
    let action = button.contract_name();
    let Button { class, label, name, is_current, request } = button;
    view! {
        <button
            class=class
            data-action=action
            aria-label=name
            aria-current=is_current.then_some("page")
            on:click=move |_| send(Command::Request(request))
        >
            {label}
        </button>
    }
}

fn mini(picture: &Picture) -> impl IntoView + use<> {
    let row = |row: &Row| {
        let cells: Vec<_> =
            row[..picture.width].iter().map(|cell| view! { <i class=cell.class()></i> }).collect();
        view! { <div>{cells}</div> }
    };
    let rows: Vec<_> = picture.rows.iter().rev().map(row).collect();
    view! { <div class="mini" inert>{rows}</div> }
}

fn drawing(Drawing { class, label, size: (width, height), back, front }: Drawing) -> impl IntoView {
    let label = Some(label).filter(|label| !label.is_empty());
    view! {
        <svg
            class=class
            role=label.as_ref().map_or("none", |_| "img")
            aria-label=label
            viewBox=format!("0 0 {width} {height}")
            preserveAspectRatio=if class == "digits" { "xMaxYMid" } else { "none" }
        >
            <path d=back></path>
            <path d=front></path>
        </svg>
    }
}

fn list(label: &'static str, dial: Dial, options: Vec<String>, chosen: usize) -> impl IntoView {
    let option = |(index, text)| view! { <option prop:selected=index == chosen>{text}</option> };
    let options: Vec<_> = options.into_iter().enumerate().map(option).collect();
    let on_change = move |event: Event| {
        let first = if let Dial::Setting(setting) = dial { *setting.range().start() } else { 0 };
        let index = event_target::<HtmlSelectElement>(&event).selected_index();
        send(Command::Adjust(dial, i64::from(first) + i64::from(index)));
    };
    view! { <label class="list"><span>{label}</span><select on:change=on_change>{options}</select></label> }
}

fn field(Field { label, input, dial, value, max }: Field) -> impl IntoView {
    let kind = ["checkbox", "range", "number", "text", "file"][input as usize];
    let on_edit = move |event: Event| {
        // A slider acts as it moves; a typed number only once it is whole.
        if (event.type_() == "input") == (input == Input::Slider) {
            read_field(&event_target(&event), input, dial);
        }
    };
    let is_numeric = matches!(input, Input::Slider | Input::Number);
    view! {
        <label class=kind>
            <span>{label}</span>
            <input
                type=kind
                min=is_numeric.then_some("0")
                max=is_numeric.then(|| max.to_string())
                readonly=input == Input::Link
                data-share-link=input == Input::Link
                prop:checked=value == "1"
                prop:value=value
                on:input=on_edit
                on:change=on_edit
            />
        </label>
    }
}

fn read_field(element: &HtmlInputElement, input: Input, dial: Option<Dial>) {
    let Some(dial) = dial else {
        files::read_first(element.files(), send);
        // So that picking the same file again is a change too.
        return element.set_value("");
    };
    let number = if input == Input::Switch { element.checked().into() } else { element.value_as_number() };
    // An emptied box goes back to its default.
    let value = match dial {
        Dial::Setting(setting) if number.is_nan() => setting.spec().default.into(),
        _ => number as i64,
    };
    send(Command::Adjust(dial, value));
    if let (Input::Number, Dial::Setting(setting)) = (input, dial) {
        element.set_value(&setting.nearest_to(value).to_string());
    }
}
