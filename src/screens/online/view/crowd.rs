//! The other players of a race or a larger battle: beside the player's field, or on a page for those who watch.

use std::sync::Arc;

use leptos::prelude::*;

use super::list::list;
use super::{SCREEN, button, leave_button};
use crate::app::signals::APP;
use crate::app::{AppState, Screen};
use crate::screens::online::{Board, Online, OnlineMessage};
use crate::text;
use crate::widgets::small_grid;

pub fn beside_field() -> AnyView {
    let traffic = SCREEN.show(
        |online, _| !online.crowd().boards.is_empty(),
        |lang, is_battle| {
            let of = |online: &Online| {
                online.round().map(|round| round.game().meter().traffic()).unwrap_or_default()
            };
            let (sent, incoming) = (
                SCREEN.text(move |it, _| of(it).sent.to_string()),
                SCREEN.text(move |it, _| of(it).waiting().to_string()),
            );
            is_battle.then(|| {
                view! {
                    <dl class="out-of-sight">
                        <dt>{lang.say(text::SENT)}</dt>
                        <dd data-stat="sent">{sent}</dd>
                        <dt>{lang.say(text::INCOMING)}</dt>
                        <dd data-stat="incoming">{incoming}</dd>
                    </dl>
                }
            })
        },
    );
    view! { <div class="beside">{boards()} {standings()} {traffic}</div> }.into_any()
}

pub fn stands() -> AnyView {
    let buttons = SCREEN.show(
        |online, _| online.may_end_round(),
        |lang, may_end| {
            let end = may_end.then(|| button(lang, "button", text::END_ROUND, OnlineMessage::AskToEndRound));
            (end, button(lang, "button leaves", text::ROOM, OnlineMessage::ShowRoom), leave_button(lang))
        },
    );
    view! {
        <section class="stands">
            <header>
                <h2>{SCREEN.text(|online, _| online.crowd().title.clone())}</h2>
                <p>{SCREEN.text(|online, _| online.crowd().caption.clone())}</p>
                <p class="small-code" data-room-code translate="no">
                    {SCREEN.text(|online, _| online.code().to_string())}
                </p>
            </header>
            <div class="scrolls" tabindex="0" role="group" aria-label=SCREEN.say(text::STANDINGS)>
                {boards()}
                {standings()}
            </div>
            <div class="tray">{buttons}</div>
        </section>
    }
    .into_any()
}

fn standings() -> AnyView {
    SCREEN.show(|online, _| online.crowd().rows.clone(), |_, rows| list(&rows))
}

fn boards() -> AnyView {
    SCREEN.show(|online, _| online.crowd().boards.len(), |_, count| (count > 0).then(|| board_grid(count)))
}

fn board_grid(count: usize) -> AnyView {
    let (all, are_many) = ((0..count).map(board).collect::<Vec<_>>(), count > 2);
    view! {
        <div class="boards" class:many=are_many style=("--count", count.to_string())>
            {all}
        </div>
    }
    .into_any()
}

fn board(index: usize) -> AnyView {
    let board = move |state: &AppState| {
        state
            .screen::<Online>()
            .and_then(|online| online.crowd().boards.get(index).cloned())
            .unwrap_or_default()
    };
    let shown = APP.memo(board);
    view! {
        <figure class=move || classes(&shown())>
            {small_grid("mini rival", move |state| Arc::clone(&board(state).picture))}
            {APP.show(board, |_, board| caption(&board))}
        </figure>
    }
    .into_any()
}

fn classes(board: &Board) -> String {
    let all = [("out ", board.is_out), ("aimed-at ", board.is_target), ("attacker", board.is_attacker)];
    all.into_iter().filter(|(_, is_on)| *is_on).map(|(class, _)| class).collect()
}

fn caption(board: &Board) -> AnyView {
    view! {
        <figcaption>
            <bdi>{board.name.clone()}</bdi>
            <small>{board.aim.clone()}</small>
        </figcaption>
    }
    .into_any()
}
