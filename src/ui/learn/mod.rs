//! Learn: its hub and lists, and the panel beside a position.

mod hub;
mod panel;
mod sheets;

use leptos::prelude::*;

use super::parts::{Place, Screen};
use super::state::{State, send};
use crate::state::find_venue;
use crate::state::learn::{EnterLearn, School};

pub fn screen(place: Place) -> Screen {
    send(EnterLearn);
    match place {
        Place::Cover => cover,
        Place::Field => panel::over_field,
        Place::Dialog => sheets::sheet,
        Place::Side | Place::Deck => |_| ().into_any(),
    }
}

fn cover(state: State) -> AnyView {
    state.show(
        |state| find_venue(state).map(School::is_at_hub),
        move |_, is_at_hub| is_at_hub.map(|it| if it { hub::hub(state) } else { panel::panel(state) }),
    )
}
