//! The views of versus.

mod lobby;
mod result;
mod seats;

use leptos::prelude::*;

use super::{Lobby, MatchResult, MatchRound, Seats, controls_of};
use crate::app::signals::ScreenReader;
use crate::app::{Context, MakeView, Place, Screen, View};
use crate::input::Binding;
use crate::text::{Described, Labelled};
use crate::widgets::pause_card;

impl View for Lobby {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Page).then_some(lobby::lobby)
    }
}

impl View for MatchRound {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Card => pause_card,
            Place::Seat(0) if self.has_second_player() => || seat_keys(0),
            Place::Seat(_) if self.has_second_player() => || seat_keys(1),
            _ => return None,
        })
    }
}

impl View for MatchResult {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Page).then_some(result::result)
    }
}

impl View for Seats {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Dialog).then_some(seats::seats)
    }
}

fn seat_keys(seat: usize) -> AnyView {
    let bindings = move |screen: &MatchRound, context: &Context| {
        screen
            .round()
            .map(|round| controls_of(seat, round.game().rules(), context).bindings)
            .unwrap_or_default()
    };
    ScreenReader::NEW.show(bindings, |lang, bindings| {
        let row = |it: Binding| {
            view! {
                <div>
                    <dt>{lang.say(it.action.label())}</dt>
                    <dd>{it.name(lang)}</dd>
                </div>
            }
        };
        view! { <dl class="seat-keys">{bindings.into_iter().map(row).collect::<Vec<_>>()}</dl> }
    })
}
