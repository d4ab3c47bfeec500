//! The list of unfinished games.

use crate::text::Described;
use leptos::prelude::*;

use crate::display::versus::match_name;
use crate::state::{AppState, MenuCommand};
use crate::text::{self, Lang};
use crate::ui::state::{State, send};
use crate::ui::widgets::DeleteButton;
use profile::Summary;
use replay::Scorecard;

#[component]
pub fn SavedGamesScreen(state: State) -> impl IntoView {
    let games = |state: &AppState| {
        let listed = |game: &Summary| {
            let ago = text::ago(game.entry.when, state.host().unix_ms(), state.lang());
            (*game, ago, state.store().next_to_leave() == Some(game))
        };
        state.profile().games.all().iter().map(listed).collect::<Vec<_>>()
    };
    state.show(games, move |lang, games| {
        let about = if games.is_empty() { text::NO_UNFINISHED } else { text::UNFINISHED_ABOUT };
        let row = |(game, ago, leaves_next): (Summary, String, bool)| {
            let scorecard = state.read(|state| state.store().scorecard_of(&game.entry));
            view! { <GameRow lang game ago scorecard leaves_next /> }
        };
        let rows: Vec<_> = games.into_iter().map(row).collect();
        view! {
            <ul class="rows">{rows}</ul>
            <p class="aside">{lang.say(about)}</p>
        }
    })
}

#[component]
fn GameRow(
    lang: Lang,
    game: Summary,
    ago: String,
    scorecard: Option<Scorecard>,
    leaves_next: bool,
) -> impl IntoView {
    let (entry, name) = (game.entry, game.name(lang));
    let mut note =
        lang.fill(text::GAME_NOTE, &[&entry.tally.lines.to_string(), &text::clock(entry.time, 0), &ago]);
    if let Some(scorecard) = scorecard {
        note = [match_name(scorecard, lang), note].join(" · ");
    }
    if !entry.marks.is_empty() {
        note = [note, text::mark_names(entry.marks, lang)].join(" · ");
    }
    if game.is_imported {
        note = [&note, lang.say(text::FROM_A_FILE)].join(" · ");
    }
    view! {
        <li>
            <button class="choice" data-saved-game on:click=move |_| send(MenuCommand::Continue(entry.id))>
                <strong>{name.clone()}</strong>
                <small>{note}</small>
                {leaves_next.then(|| view! { <small class="conflict">{lang.say(text::LEAVES_NEXT)}</small> })}
            </button>
            <DeleteButton lang subject=name sends=MenuCommand::DeleteGame(entry.id) />
        </li>
    }
}
