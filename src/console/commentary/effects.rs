//! Draws the [`Effects`]. The style sheet animates them.

use std::time::Duration;

use leptos::prelude::*;

use super::game_in_view;
use crate::app::AppState;
use crate::app::signals::{APP, Shown};
use crate::text::advice::clear_words;
use crate::text::{self, Lang};
use crate::widgets::Confetti;
use crate::widgets::effects::{Celebration, Effects, Glint, Trail};

/// Words stop growing at this many steps.
const MOST_HEAT: u32 = 6;

#[component]
pub fn EffectsLayer() -> impl IntoView {
    let mut so_far = Effects::default();
    let (trail, glint, celebration) = (RwSignal::new(None), RwSignal::new(None), RwSignal::new(None));
    APP.follow(Box::new(move |state| {
        if let Some(game) = game_in_view(state).filter(|_| state.context().settings().effects) {
            let before = so_far;
            so_far.follow(game, state.context().now);
            show_if_new(trail, before.trail, so_far.trail);
            show_if_new(glint, before.glint, so_far.glint);
            show_if_new(celebration, before.celebration, so_far.celebration);
        }
    }));
    // A new key makes a new element, whose animation starts.
    view! {
        <div class="within-field">
            <For each=move || trail.get() key=|it: &Trail| it.at children=|trail| view! { <TrailView trail /> } />
            <For each=move || glint.get() key=|it| it.at children=|glint| view! { <GlintView glint /> } />
        </div>
        <For
            each=move || celebration.get()
            key=|it| it.at
            children=move |celebration| {
                view! { <CelebrationView lang=APP.read(AppState::lang) celebration /> }
            }
        />
    }
}

/// The frame after a lock has the field, Next and the figures to draw. With the effects too, a slow phone would
/// miss it, so they are made in a task after that frame.
fn show_if_new<T: Shown>(signal: RwSignal<T>, before: T, now: T) {
    if now != before {
        request_animation_frame(move || set_timeout(move || _ = signal.try_set(now), Duration::ZERO));
    }
}

#[component]
fn TrailView(trail: Trail) -> impl IntoView {
    let Trail { corner: (x, y), columns, rows, paint, .. } = trail;
    view! {
        <b
            class=format!("trail p{paint}")
            style=("--x", x.to_string())
            style=("--y", y.to_string())
            style=("--across", columns.to_string())
            style=("--up", rows.to_string())
        ></b>
    }
}

#[component]
fn GlintView(glint: Glint) -> impl IntoView {
    let cell = |(x, y): (i8, i8)| view! { <b style=("--x", x.to_string()) style=("--y", y.to_string())></b> };
    view! { <div class="glint">{glint.cells.map(cell)}</div> }
}

#[component]
fn CelebrationView(lang: Lang, celebration: Celebration) -> impl IntoView {
    let Celebration { clear, burst, may_flash, points, attack, new_level, has_room, .. } = celebration;
    let flash = move || may_flash.then(|| view! { <b class="flash"></b> });
    let bursts: Vec<_> = celebration
        .bursts()
        .map(|(y, height)| {
            view! {
                <b class="burst" style=("--y", y.to_string()) style=("--up", height.to_string())>
                    {flash()}
                </b>
            }
        })
        .collect();
    let mut words = clear_words(clear, lang);
    words.extend(new_level.map(|level| ("level-up", lang.count(text::LEVEL_NUMBER, level))));
    let gain = match attack {
        Some(0) => String::new(),
        Some(rows) => lang.count(text::ATTACK_OF, rows),
        None if burst == 0 => String::new(),
        None => format!("+{points}"),
    };
    words.push(("points", gain));
    let words: Vec<_> = words.into_iter().map(|(kind, words)| view! { <p class=kind>{words}</p> }).collect();
    let heat = (clear.combo + 2 * u32::from(clear.back_to_back)).min(MOST_HEAT);
    view! {
        <div class="within-field">
            {bursts} {new_level.map(|_| view! { <b class="level-wave"></b> })}
            {clear.perfect.then(|| view! { <Confetti /> })}
        </div>
        <div class=if has_room { "callout" } else { "callout under" } style=("--heat", heat.to_string())>
            {words}
        </div>
    }
}
