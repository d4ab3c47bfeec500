//! What stands in for a screen that is on its way.

use std::sync::Arc;

use leptos::prelude::*;

use crate::app::checking::Checking;
use crate::app::loading::{LoadAgain, Loading};
use crate::app::signals::{APP, ScreenReader, send};
use crate::app::{MakeView, Place, View};
use crate::text;
use crate::widgets::{loading, not_loaded};

const SCREEN: ScreenReader<Loading> = ScreenReader::NEW;

impl View for Loading {
    fn view(&self, place: Place) -> Option<MakeView> {
        matches!(place, Place::Page | Place::Dialog).then_some(|| {
            SCREEN.show(
                |screen, _| screen.has_failed,
                |lang, has_failed| match has_failed {
                    true => not_loaded(lang, Arc::new(|| send(LoadAgain))),
                    false => loading(lang),
                },
            )
        })
    }
}

impl View for Checking {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Card).then_some(|| view! { <p class="card">{APP.say(text::LOADING)}</p> }.into_any())
    }
}
