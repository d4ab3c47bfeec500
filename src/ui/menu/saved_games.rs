//! The list of unfinished games.

use leptos::prelude::*;

use super::delete::DeleteButton;
use crate::display::versus::match_name;
use crate::profile::Summary;
use crate::replay::Scorecard;
use crate::state::{AppState, MenuCommand};
use crate::text::{self, Lang};
use crate::ui::state::{State, send};

#[component]
pub fn SavedGamesScreen(state: State) -> impl IntoView {
    let games = |state: &AppState| {
        let listed = |game: &Summary| {
            let ago = text::ago(game.entry.when, state.host().unix_ms(), state.lang());
            (*game, ago)
        };
        state.profile().games.all().iter().map(listed).collect::<Vec<_>>()
    };
    state.show(games, move |lang, games| {
        let about = if games.is_empty() { text::NO_UNFINISHED } else { text::UNFINISHED_ABOUT };
        let row = |(game, ago): (Summary, String)| {
            let scorecard = state.read(|state| state.store().scorecard_of(&game.entry));
            view! { <GameRow lang game ago scorecard /> }
        };
        let rows: Vec<_> = games.into_iter().map(row).collect();
        view! {
            <ul class="rows">{rows}</ul>
            <p class="aside">{lang.say(about)}</p>
        }
    })
}

#[component]
fn GameRow(lang: Lang, game: Summary, ago: String, scorecard: Option<Scorecard>) -> impl IntoView {
    let (entry, name) = (game.entry, game.name(lang));
    let mut note =
        lang.fill(text::GAME_NOTE, &[&entry.tally.lines.to_string(), &text::clock(entry.time, 0), &ago]);
    if let Some(scorecard) = scorecard {
        note = [match_name(scorecard, lang), note].join(" · ");
    }
    if !entry.marks.is_empty() {
        note = [note, text::mark_names(entry.marks, lang)].join(" · ");
    }
    view! {
        <li>
            <button class="choice" data-saved-game on:click=move |_| send(MenuCommand::Continue(entry.id))>
                <strong>{name.clone()}</strong>
                <small>{note}</small>
            </button>
            <DeleteButton lang subject=name sends=MenuCommand::DeleteGame(entry.id) />
        </li>
    }
}
