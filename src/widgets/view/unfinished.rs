//! The ways back to an unfinished game, which the home screen and a result both offer.

use leptos::prelude::*;
use profile::Summary;

use super::{SendButton, group};
use crate::app::{Command, Context, Route};
use crate::input::Action;
use crate::text::{self, Described, Lang};

#[derive(Clone, PartialEq)]
pub struct Offers {
    pub start_key: String,
    continue_key: String,
    /// The game that Continue brings back, and how long ago it was left.
    game: Option<String>,
    waiting: usize,
}

impl Offers {
    /// Where a match is set up, only a match is offered.
    pub fn of(context: &Context, only_match: bool) -> Self {
        let (lang, now) = (context.lang(), context.host.unix_ms());
        let name = |game: &Summary| [game.name(lang), text::ago(game.entry.when, now, lang)].join(" · ");
        Self {
            start_key: context.start_key(),
            continue_key: context.key_for(Action::Continue),
            game: context.game_to_continue(only_match).map(name),
            waiting: context.profile().games.all().len(),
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
            <SendButton
                action="saved-games"
                label=lang.say(text::UNFINISHED)
                note=waiting.to_string()
                sends=Route::SavedGames
            />
        };
        buttons.push(all.into_any());
    }
    group(class, buttons)
}
