//! The room before a round: who is here, who is ready, the link and the match settings.

use leptos::prelude::*;
use netplay::{MatchSettings, clean_nickname};
use web_sys::{HtmlElement, HtmlInputElement, KeyboardEvent};

use super::invitation::{LinkRow, qr_code};
use super::{SCREEN, ready_button};
use crate::app::Context;
use crate::app::signals::send;
use crate::platform::keyboard;
use crate::screens::online::{Online, OnlineMessage, WaitingRoom, is_loopback, match_settings_name};
use crate::text::{self, Labelled, Lang};
use crate::widgets::{SendButton, next_length, next_rules};

#[component]
pub fn RoomCard(lang: Lang, is_watching: bool) -> impl IntoView {
    let can_send = SCREEN.read(|_, context| context.visit.has_share_sheet) == Some(true);
    let is_inviting = |online: &Online, context: &Context| {
        WaitingRoom::of(online, context).is_some_and(|it| it.is_inviting)
    };
    let class = SCREEN.text(|online, context| match WaitingRoom::of(online, context) {
        Some(room) if room.is_inviting => "column room inviting".into(),
        _ => "column room".into(),
    });
    let heading = SCREEN.text(|online, context| match WaitingRoom::of(online, context) {
        Some(room) if !room.is_inviting => match_settings_name(room.match_settings, context.lang()),
        _ => context.lang().say(text::INVITE_A_FRIEND).into(),
    });
    let words = SCREEN.text(|online, context| {
        WaitingRoom::of(online, context).map(|it| it.readiness.words).unwrap_or_default()
    });
    let seat = |board: usize| {
        let seat = move |online: &Online, context: &Context| {
            WaitingRoom::of(online, context).map(|it| it.seats[board].clone())
        };
        let name = match board == 0 && !is_watching {
            true => view! {
                <NicknameField
                    lang
                    nickname=SCREEN.read(|online, _| online.own_nickname().into()).unwrap_or_default()
                />
            }
            .into_any(),
            false => SCREEN.show(seat, |_, seat| seat.map(|(name, _)| view! { <b>{name}</b> })),
        };
        let stands = SCREEN.show(seat, |lang, seat| {
            seat.map(|(_, stands)| view! { <small class=if stands == text::IS_READY { "is-ready" } else { "" }>{lang.say(stands)}</small> })
        });
        view! { <li>{name} {stands}</li> }
    };
    let invitation = move |online: &Online, context: &Context| {
        is_inviting(online, context).then(|| online.invite_link(context))
    };
    let tip = move |online: &Online, context: &Context| match is_inviting(online, context) {
        true => is_loopback(&context.visit.page_url).then_some(text::LOOPBACK),
        false => Some(text::OTHERS_WATCH),
    };
    let readiness =
        |online: &Online, context: &Context| WaitingRoom::of(online, context).map(|it| it.readiness);
    let match_settings = |online: &Online, context: &Context| {
        WaitingRoom::of(online, context).filter(|it| it.is_host).map(|it| it.match_settings)
    };
    view! {
        <section class=class>
            <header>
                <h2>{heading}</h2>
                <p role="status">{words}</p>
            </header>
            {SCREEN.show(
                invitation,
                |lang, link| link.map(|link| view! { <div class="qr-place">{qr_code(lang, &link)}</div> }),
            )}
            <ul class="company">{[0, 1].map(seat)}</ul>
            {SCREEN.show(
                readiness,
                |lang, it| {
                    ready_button(lang, text::I_AM_READY, "ready", &it?)
                        .map(|it| view! { <div class="tray go">{it}</div> })
                },
            )}
            {SCREEN.show(Online::invite_link, move |lang, link| view! { <LinkRow lang link can_send /> })}
            {SCREEN.show(tip, |lang, tip| tip.map(|tip| view! { <p class="tip">{lang.say(tip)}</p> }))}
            <div class="tray terms">
                {SCREEN.show(
                    match_settings,
                    |lang, match_settings| {
                        match_settings
                            .map(|match_settings| view! { <MatchSettingsButtons lang match_settings /> })
                    },
                )}
                <SendButton class="button leaves" label=lang.say(text::LEAVE) sends=OnlineMessage::Leave />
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
            aria-label=lang.say(text::NICKNAME)
            placeholder=lang.say(text::YOUR_NAME)
            prop:value=nickname
            on:keydown=on_key
            on:input=|event| send(OnlineMessage::Nickname(event_target_value(&event)))
            on:change=on_change
        />
    }
}

/// Each press takes the next value.
#[component]
fn MatchSettingsButtons(lang: Lang, match_settings: MatchSettings) -> impl IntoView {
    let MatchSettings { rule_set, first_to } = match_settings;
    view! {
        <SendButton
            label=lang.say(rule_set.label())
            note=lang.say(text::RULES).into()
            sends=OnlineMessage::SetMatchSettings(MatchSettings {
                rule_set: next_rules(rule_set),
                first_to,
            })
        />
        <SendButton
            label=lang.count(text::FIRST_TO_NUMBER, first_to.get())
            sends=OnlineMessage::SetMatchSettings(MatchSettings {
                rule_set,
                first_to: next_length(first_to),
            })
        />
    }
}
