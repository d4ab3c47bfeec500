//! The room before a round: who is here, who is ready, the link and the terms.

use leptos::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement, KeyboardEvent};

use super::invitation::{LinkRow, qr_code};
use super::ready_button;
use crate::platform::keyboard;
use crate::state::AppState;
use crate::state::online::{Gathering, OnlineCommand, invite_link, is_loopback, own_nickname, terms_name};
use crate::text::online::*;
use crate::text::{self, Labelled, Lang};
use crate::ui::state::{State, send};
use crate::ui::versus::{next_length, next_rules};
use crate::ui::widgets::SendButton;
use netplay::{Terms, clean_nickname};

#[component]
pub fn RoomCard(state: State, lang: Lang, is_watching: bool) -> impl IntoView {
    let can_send = state.read(|state| state.visit().has_share_sheet);
    let is_inviting = |state: &AppState| Gathering::of(state).is_some_and(|it| it.is_inviting);
    let class = state.text(|state| match Gathering::of(state) {
        Some(room) if room.is_inviting => "home room inviting".into(),
        _ => "home room".into(),
    });
    let heading = state.text(|state| match Gathering::of(state) {
        Some(room) if !room.is_inviting => terms_name(room.terms, state.lang()),
        _ => state.lang().say(INVITE_A_FRIEND).into(),
    });
    let words = state.text(|state| Gathering::of(state).map(|it| it.readiness.words).unwrap_or_default());
    let seat = |board: usize| {
        let seat = move |state: &AppState| Gathering::of(state).map(|it| it.seats[board].clone());
        let name = match board == 0 && !is_watching {
            true => view! { <NicknameField lang nickname=state.read(own_nickname) /> }.into_any(),
            false => state.show(seat, |_, seat| seat.map(|(name, _)| view! { <b>{name}</b> })),
        };
        let stands = state.show(seat, |lang, seat| {
            seat.map(|(_, stands)| view! { <small class=if stands == IS_READY { "is-ready" } else { "" }>{lang.say(stands)}</small> })
        });
        view! { <li>{name} {stands}</li> }
    };
    let invitation = move |state: &AppState| invite_link(state).filter(|_| is_inviting(state));
    let tip = move |state: &AppState| match is_inviting(state) {
        true => is_loopback(&state.visit().page_url).then_some(LOOPBACK),
        false => Some(OTHERS_WATCH),
    };
    let readiness = |state: &AppState| Gathering::of(state).map(|it| it.readiness);
    let terms = |state: &AppState| Gathering::of(state).filter(|it| it.is_host).map(|it| it.terms);
    view! {
        <section class=class>
            <header><h2>{heading}</h2><p role="status">{words}</p></header>
            {state.show(invitation, |lang, link| link.map(|link| view! { <div class="qr-place">{qr_code(lang, &link)}</div> }))}
            <ul class="company">{[0, 1].map(seat)}</ul>
            {state.show(readiness, |lang, it| ready_button(lang, I_AM_READY, "ready", &it?).map(|it| view! { <div class="tray go">{it}</div> }))}
            {state.show(invite_link, move |lang, link| link.map(|link| view! { <LinkRow lang link can_send /> }))}
            {state.show(tip, |lang, tip| tip.map(|tip| view! { <p class="tip">{lang.say(tip)}</p> }))}
            <div class="tray terms">
                {state.show(terms, |lang, terms| terms.map(|terms| view! { <TermsButtons lang terms /> }))}
                <SendButton class="button leaves" label=lang.say(LEAVE) sends=OnlineCommand::Leave />
            </div>
        </section>
    }
}

/// It is drawn once, so that nothing is changed under the player's fingers.
#[component]
fn NicknameField(lang: Lang, nickname: String) -> impl IntoView {
    let on_key = |event: KeyboardEvent| {
        event.stop_propagation();
        if matches!(event.key().as_str(), "Enter" | "Escape") && !keyboard::is_composing(&event) {
            let _ = event_target::<HtmlElement>(&event).blur();
        }
    };
    // `maxlength` would count an emoji as up to eleven, so the limit shows when the field is left.
    let on_change = |event| {
        let field: HtmlInputElement = event_target(&event);
        field.set_value(&clean_nickname(&field.value()));
    };
    view! {
        <input
            type="text"
            autocomplete="off"
            spellcheck="false"
            aria-label=lang.say(NICKNAME)
            placeholder=lang.say(YOUR_NAME)
            prop:value=nickname
            on:keydown=on_key
            on:input=|event| send(OnlineCommand::Nickname(event_target_value(&event)))
            on:change=on_change
        />
    }
}

/// Each press takes the next value.
#[component]
fn TermsButtons(lang: Lang, terms: Terms) -> impl IntoView {
    let Terms { rule_set, first_to } = terms;
    view! {
        <SendButton
            label=lang.say(rule_set.label())
            note=lang.say(text::RULES).into()
            sends=OnlineCommand::SetTerms(Terms { rule_set: next_rules(rule_set), first_to })
        />
        <SendButton
            label=lang.count(text::FIRST_TO_NUMBER, first_to.get())
            sends=OnlineCommand::SetTerms(Terms { rule_set, first_to: next_length(first_to) })
        />
    }
}
