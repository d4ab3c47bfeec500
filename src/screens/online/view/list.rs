//! A list of members, best first.

use leptos::prelude::*;

use crate::app::signals::send;
use crate::screens::online::{OnlineMessage, Row};

pub fn list(rows: &[Row]) -> AnyView {
    view! { <ol class="standings">{rows.iter().cloned().map(row).collect::<Vec<_>>()}</ol> }.into_any()
}

fn row(Row { place, name, detail, score, is_own, is_ready, is_out, share, member }: Row) -> AnyView {
    let parts = view! {
        <span class="place">{place}</span>
        " "
        <bdi>{name}</bdi>
        " "
        <small>{detail}</small>
        " "
        <span class="score">{score}</span>
    };
    let content = match member {
        Some(stamp) => {
            view! { <button on:click=move |_| send(OnlineMessage::ShowMember(stamp))>{parts}</button> }
                .into_any()
        }
        None => view! { <div>{parts}</div> }.into_any(),
    };
    view! {
        <li
            data-standing
            class:own=is_own
            class:is-ready=is_ready
            class:out=is_out
            style=("--share", format!("{share}%"))
        >
            {content}
        </li>
    }
    .into_any()
}
