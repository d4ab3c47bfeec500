//! The ways back to an unfinished game, which the home screen and a result both offer.

use leptos::prelude::*;

use super::{SendButton, group};
use crate::input::Action;
use crate::state::{AppState, Command, Legend};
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
            game: games
                .to_continue()
                .map(|game| [game.name(lang), text::ago(game.entry.when, now, lang)].join(" · ")),
            waiting: games.all().len(),
        }
    }
}

/// The screen's main button, and after it the ways back, if there is a game to go back to.
pub fn main_tray(class: &'static str, main: AnyView, offers: Offers, lang: Lang) -> AnyView {
    let Offers { continue_key, game, waiting, .. } = offers;
    let Some(game) = game else { return group(class, vec![main]) };
    let latest = view! {
        <SendButton
            action="continue"
            label=lang.say(text::CONTINUE)
            note=game
            key=continue_key
            sends=Command::Tap(Action::Continue)
        />
    };
    let all = view! {
        <SendButton action="saved-games" label=lang.say(text::UNFINISHED) note=waiting.to_string() sends=Command::OpenSavedGames />
    };
    group(class, vec![main, latest.into_any(), all.into_any()])
}
