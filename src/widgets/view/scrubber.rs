//! The slider that seeks through a game.

use leptos::prelude::*;

use crate::text::{self, Lang};

/// `place` runs from 0 to `end`, in whatever the screen counts by.
pub fn scrubber(lang: Lang, place: u32, end: u32, seek: fn(u32)) -> impl IntoView {
    view! {
        <input
            class="scrubber"
            type="range"
            aria-label=lang.say(text::POSITION)
            max=end.to_string()
            prop:value=place.to_string()
            on:input=move |event| seek(event_target_value(&event).parse().unwrap_or(0))
        />
    }
}
