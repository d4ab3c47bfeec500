//! The other players of a race or a larger battle: beside the player's field, or on a page for those who watch.

use leptos::prelude::*;

use super::list::list;
use super::{SCREEN, button, leave_button};
use crate::app::Screen;
use crate::screens::online::{Board, Online, OnlineMessage};
use crate::text;
use crate::widgets::Mini;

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

/// Each board is drawn again only when it changes.
fn boards() -> AnyView {
    SCREEN.show(|online, _| online.crowd().boards.len(), |_, count| (count > 0).then(|| board_grid(count)))
}

fn board_grid(count: usize) -> AnyView {
    let one = |index: usize| {
        SCREEN
            .show(move |online, _| online.crowd().boards.get(index).cloned(), |_, it| it.map(|it| board(&it)))
    };
    let (all, are_many) = ((0..count).map(one).collect::<Vec<_>>(), count > 2);
    view! {
        <div class="boards" class:many=are_many style=("--count", count.to_string())>
            {all}
        </div>
    }
    .into_any()
}

fn board(board: &Board) -> AnyView {
    view! {
        <figure class:out=board.is_out class:aimed-at=board.is_target class:attacker=board.is_attacker>
            <Mini class="mini rival" picture=board.picture.clone() />
            <figcaption>
                <bdi>{board.name.clone()}</bdi>
                <small>{board.aim.clone()}</small>
            </figcaption>
        </figure>
    }
    .into_any()
}
