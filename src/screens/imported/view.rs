//! The list of imported games, or the rounds of one.

use std::sync::Arc;

use imports::Side;
use leptos::prelude::*;

use super::{ImportedGames, ImportedMessage, Listed};
use crate::app::signals::{ScreenReader, send};
use crate::app::{Context, MakeView, Place, Route, View};
use crate::text::{self, Lang, imports as words};
use crate::widgets::{DeleteButton, FilePicker, List, SendButton};

const SCREEN: ScreenReader<ImportedGames> = ScreenReader::NEW;

impl View for ImportedGames {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Dialog).then_some(dialog)
    }
}

fn dialog() -> AnyView {
    SCREEN.show(
        |games, _| games.chosen().map(|it| it.id),
        |lang, chosen| match chosen {
            Some(_) => SCREEN.read(|games, _| Some(rounds(games.chosen()?, lang))).flatten().into_any(),
            None => list(lang),
        },
    )
}

fn names(listed: &Listed) -> Vec<&str> {
    let mut names: Vec<_> = listed.import.rounds.iter().flatten().map(|side| side.name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn list(lang: Lang) -> AnyView {
    let rows = |games: &ImportedGames, context: &Context| -> Vec<_> {
        let row = |it: &Listed| {
            let day = text::day_and_month(context.host.local_day(it.when), context.lang());
            let note = [words::about(&it.import, context.lang()), day].join(" · ");
            (it.id, words::title(it.import.source, names(it), context.lang()), note)
        };
        games.listed.iter().map(row).collect()
    };
    let rows = SCREEN.show(rows, |lang, rows| {
        let row = |(id, title, note): (u32, String, String)| {
            view! {
                <li data-imported-game>
                    <SendButton class="button imported-game" label=title.clone() note sends=ImportedMessage::Choose(id) />
                    <DeleteButton lang subject=title sends=ImportedMessage::Delete(id) />
                </li>
            }
        };
        view! { <ul class="rows imported-games">{rows.into_iter().map(row).collect::<Vec<_>>()}</ul> }
    });
    let status = SCREEN.text(|games, context| {
        context.lang().say(if games.is_reading { text::READING_REPLAY } else { text::IMPORT_HOW }).into()
    });
    view! {
        <FilePicker lang label=text::PICK_REPLAY paste=text::PASTE_CODE />
        <p class="aside" role="status">{status}</p>
        {rows}
        {own_name()}
        <p class="aside">{lang.say(text::IMPORT_STAYS_HERE)}</p>
    }
    .into_any()
}

fn rounds(listed: &Listed, lang: Lang) -> AnyView {
    let round = |(round, sides): (usize, &Vec<Side>)| {
        let side = |(place, side): (usize, &Side)| {
            match &side.game {
            Ok(game) => {
                let (note, sends) = (words::about_side(game, lang), Route::imported_round(listed.id, round, place));
                view! { <SendButton class="button leaves" label=side.name.clone() note sends /> }.into_any()
            }
            Err(refusal) => {
                view! { <p class="aside"><b>{side.name.clone()}</b> " " {words::why_refused(*refusal, lang)}</p> }.into_any()
            }
        }
        };
        view! {
            <h3>{lang.count(text::ROUND_NUMBER, round as u64 + 1)}</h3>
            <div class="sides-of-round">{sides.iter().enumerate().map(side).collect::<Vec<_>>()}</div>
        }
    };
    view! {
        <p class="which-side">{lang.say(text::WHICH_SIDE)}</p>
        {listed.import.rounds.iter().enumerate().map(round).collect::<Vec<_>>()}
        {own_name()}
    }
    .into_any()
}

/// A choice among the names in the chosen game, or else in all of them.
fn own_name() -> AnyView {
    let choice = |games: &ImportedGames, context: &Context| {
        let own = context.settings().own_name().unwrap_or_default();
        let shown = games.listed.iter().filter(|it| games.chosen().is_none_or(|chosen| chosen.id == it.id));
        let mut players: Vec<_> = shown.flat_map(names).chain(["", &own]).map(String::from).collect();
        players.sort_unstable();
        players.dedup();
        (own, players)
    };
    SCREEN.show(choice, |lang, (own, players)| {
        let label = |name: &str| if name.is_empty() { lang.say(text::NO_NAME_CHOSEN) } else { name }.into();
        let options = players.iter().map(|name| (name.clone(), label(name))).collect();
        let on_choice = Arc::new(|name| send(ImportedMessage::SetOwnName(name)));
        (players.len() > 1).then(|| {
            view! {
                <List label=lang.say(text::OWN_NAME) options chosen=own on_choice />
                <p class="aside">{lang.say(text::OWN_NAME_ABOUT)}</p>
            }
        })
    })
}
