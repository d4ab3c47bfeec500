//! Where a match is set up.

use crate::text::Described;
use leptos::prelude::*;
use profile::Named;
use strum::VariantArray;

use super::seats::learn_halves;
use crate::display::versus::rung_name;
use crate::input::Action;
use crate::platform::line;
use crate::state::online::RelayReach;
use crate::state::{Activity, AppState, Command, Hands, Lobby, VersusCommand, hands_of, opponent_of};
use crate::text::{self, Labelled, Lang};
use crate::ui::state::{State, send};
use crate::ui::widgets::{Offers, SendButton, main_tray};
use engine::RuleSet;
use profile::{OpponentChoice, Setting};
use replay::{FirstTo, Rung};

#[derive(Clone, PartialEq)]
struct NextMatch {
    is_starting: bool,
    rule_set: RuleSet,
    first_to: FirstTo,
    opponent: OpponentChoice,
    offers_online: bool,
    offers: Offers,
}

#[derive(Clone, PartialEq)]
struct Climb {
    chosen: Rung,
    beaten: Vec<Rung>,
    next: Option<Rung>,
}

#[component]
pub fn LobbyScreen(state: State) -> impl IntoView {
    learn_halves();
    line::probe(|reach| send(VersusCommand::HearOfRelay(reach == RelayReach::Found)));
    let next_match = |state: &AppState| {
        let (Activity::Lobby(lobby), settings) = (state.activity(), state.settings()) else { return None };
        let (rule_set, first_to, (opponent, offers_online)) =
            (settings.rule_set, settings.first_to, opponent_of(state));
        Some(NextMatch {
            is_starting: *lobby != Lobby::Choosing,
            rule_set,
            first_to,
            opponent,
            offers_online,
            offers: Offers::of(state),
        })
    };
    let progress = |state: &AppState| {
        let (settings, records) = (state.settings(), &state.profile().records);
        let beaten = rungs().filter(|&rung| records.has_beaten(settings.rule_set, rung)).collect();
        (opponent_of(state).0 == OpponentChoice::Coach).then(|| Climb {
            chosen: settings.rung,
            beaten,
            next: records.next_rung(settings.rule_set),
        })
    };
    let hands = |state: &AppState| {
        (state.settings().opponent == OpponentChoice::Local).then(|| [0, 1].map(|seat| hands_of(state, seat)))
    };
    view! {
        <div class="home lobby">
            {state.show(next_match, |lang, next| next.map(|next| view! { <Start lang next /> }))}
            {state.show(progress, |lang, progress| progress.map(|progress| view! { <Ladder lang progress /> }))}
            {state.show(hands, |lang, hands| hands.map(|hands| view! { <TwoSeats lang hands /> }))}
            {state.show(next_match, |lang, next| next.map(|next| view! { <Terms lang next /> }))}
        </div>
    }
}

#[component]
fn Start(lang: Lang, next: NextMatch) -> impl IntoView {
    let NextMatch { is_starting, opponent, offers_online, offers, .. } = next;
    let offered =
        OpponentChoice::VARIANTS.iter().filter(|&&it| offers_online || it != OpponentChoice::Online);
    let choice = |&offered: &OpponentChoice| {
        let sends = Command::Set(Setting::Opponent, offered.name().into());
        view! { <SendButton label=lang.say(offered.label()) is_chosen=offered == opponent sends /> }
    };
    let play = view! {
        <SendButton
            class="button main"
            label=lang.say(if is_starting { text::LOADING } else { text::PLAY })
            name=lang.say(text::PLAY)
            key=offers.start_key.clone()
            sends=Command::Tap(Action::Pause)
        />
    };
    view! {
        <header>
            <h2>{lang.say(text::VERSUS)}</h2>
            <p>{lang.say(text::VERSUS_ABOUT)}</p>
        </header>
        {main_tray("tray starts", play.into_any(), offers, lang)}
        <div class="tray">{offered.map(choice).collect::<Vec<_>>()}</div>
        {(opponent == OpponentChoice::Online).then(|| view! { <p class="tip">{lang.say(text::ONLINE_ABOUT)}</p> })}
    }
}

#[component]
fn Ladder(lang: Lang, progress: Climb) -> impl IntoView {
    let Climb { chosen, beaten, next } = progress;
    let standing = |rung| match () {
        () if beaten.contains(&rung) => ("button beaten", text::RUNG_BEATEN),
        () if next == Some(rung) => ("button next-up", text::RUNG_NEXT),
        () => ("button", text::RUNG_UNBEATEN),
    };
    let choose = |number: i64| Command::Set(Setting::Rung, Rung::nearest(number).get().to_string());
    let step = |rung: Rung| {
        let (class, words) = standing(rung);
        let name = [&rung_name(rung, lang), lang.say(words)].join(" · ");
        view! { <SendButton class label=rung.get().to_string() name is_chosen=rung == chosen sends=choose(rung.get().into()) /> }
    };
    let number = i64::from(chosen.get());
    view! {
        <div class="ladder" role="group" aria-label=lang.say(text::LADDER)>{rungs().map(step).collect::<Vec<_>>()}</div>
        <div class="tray rung">
            <SendButton label="‹" name=lang.say(text::LOWER_RUNG) sends=choose(number - 1) />
            <p><strong>{rung_name(chosen, lang)}</strong> <small>{lang.say(standing(chosen).1)}</small></p>
            <SendButton label="›" name=lang.say(text::HIGHER_RUNG) sends=choose(number + 1) />
        </div>
    }
}

#[component]
fn TwoSeats(lang: Lang, hands: [Hands; 2]) -> impl IntoView {
    let seat = |(number, hands): (u8, Hands)| {
        let note = match hands.pad {
            Some(slot) => lang.count(text::ON_PAD, slot + 1),
            None if hands.has_whole_keyboard => lang.say(text::ON_THE_KEYBOARD).into(),
            None => hands.bindings.iter().map(|it| it.name(lang)).collect::<Vec<_>>().join(" "),
        };
        view! { <SendButton class="button leaves" label=lang.count(text::PLAYER_NUMBER, number) note sends=VersusCommand::OpenSeats /> }
    };
    view! {
        <div class="tray seats">{(1..).zip(hands).map(seat).collect::<Vec<_>>()}</div>
        <p class="tip">{lang.say(text::PAD_TAKES_SEAT)}</p>
    }
}

/// Each press takes the next value.
#[component]
fn Terms(lang: Lang, next: NextMatch) -> impl IntoView {
    let NextMatch { rule_set, first_to, .. } = next;
    view! {
        <div class="tray">
            <SendButton
                label=lang.say(rule_set.label())
                note=lang.say(text::RULES).into()
                sends=Command::Set(Setting::Rules, next_rules(rule_set).name().into())
            />
            <SendButton
                label=lang.count(text::FIRST_TO_NUMBER, first_to.get())
                sends=Command::Set(Setting::FirstTo, next_length(first_to).get().to_string())
            />
            <SendButton class="button leaves" label=lang.say(text::HOME) sends=Command::Back />
        </div>
    }
}

pub fn next_rules(rule_set: RuleSet) -> RuleSet {
    RuleSet::VARIANTS[(rule_set as usize + 1) % RuleSet::VARIANTS.len()]
}

pub fn next_length(first_to: FirstTo) -> FirstTo {
    FirstTo::nearest((first_to.get() % FirstTo::RANGE.end() + 1).into())
}

fn rungs() -> impl Iterator<Item = Rung> {
    Rung::RANGE.map(|number| Rung::nearest(number.into()))
}
