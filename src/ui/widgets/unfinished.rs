//! The ways back to an unfinished game, which the home screen and a result both offer.

use crate::text::Described;
use leptos::prelude::*;

use super::{SendButton, group};
use crate::input::Action;
use crate::state::{AppState, Command, Legend, shown};
use crate::text::{self, Lang};

#[derive(Clone, PartialEq)]
pub struct Offers {
    pub start_key: String,
    continue_key: String,
    /// The game that Continue brings back, and how long ago it was left.
    game: Option<String>,
    waiting: usize,
}

impl Offers {
    pub fn of(state: &AppState) -> Self {
        let (lang, games, now) = (state.lang(), &state.profile().games, state.host().unix_ms());
        let legend = Legend::of(state);
        Self {
            start_key: legend.start_key(lang),
            continue_key: legend.key(Action::Continue, lang),
            game: shown::game_to_continue(state)
                .map(|game| [game.name(lang), text::ago(game.entry.when, now, lang)].join(" · ")),
            waiting: games.all().len(),
        }
    }
}

/// The screen's main button, and after it the ways back, if there is a game to go back to.
pub fn main_tray(class: &'static str, main: AnyView, offers: Offers, lang: Lang) -> AnyView {
    let Offers { continue_key, game, waiting, .. } = offers;
    let mut buttons = vec![main];
    if let Some(game) = game {
        let latest = view! {
            <SendButton
                action="continue"
                label=lang.say(text::CONTINUE)
                note=game
                key=continue_key
                sends=Command::Tap(Action::Continue)
            />
        };
        buttons.push(latest.into_any());
    }
    if waiting > 0 {
        let all = view! {
            <SendButton action="saved-games" label=lang.say(text::UNFINISHED) note=waiting.to_string() sends=Command::OpenSavedGames />
        };
        buttons.push(all.into_any());
    }
    group(class, buttons)
}
