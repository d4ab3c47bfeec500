//! Where a match is set up.

use engine::{Mode, RuleSet};
use leptos::prelude::*;
use profile::{Named, OpponentChoice, Setting};
use replay::{BotLevel, FirstTo};
use strum::VariantArray;

use crate::app::signals::{ScreenReader, send};
use crate::app::{Command, Context, RelayReach, Route};
use crate::input::{Action, HALVES};
use crate::platform::{keyboard, socket};
use crate::screens::versus::{Lobby, LobbyMessage, SeatControls, controls_of, opponent_of};
use crate::text::matches::{bot_level_name, bot_level_pace, bot_levels};
use crate::text::{self, Described, Labelled, Lang};
use crate::widgets::{Offers, SendButton, main_tray, next_length, next_rules};

const SCREEN: ScreenReader<Lobby> = ScreenReader::NEW;

#[derive(Clone, PartialEq)]
struct NextMatch {
    is_starting: bool,
    rule_set: RuleSet,
    first_to: FirstTo,
    opponent: OpponentChoice,
    offers_online: bool,
    is_relay_down: bool,
    offers: Offers,
}

#[derive(Clone, PartialEq)]
struct LadderStep {
    chosen: BotLevel,
    beaten: Vec<BotLevel>,
    next: Option<BotLevel>,
}

pub fn lobby() -> AnyView {
    // Where the browser can tell, this names the two players' keys before they are first pressed.
    keyboard::learn_layout(HALVES.iter().flat_map(|(_, keys)| keys).map(|&code| code.into()).collect());
    socket::probe(|reach| send(LobbyMessage::Probed(reach)));
    let next_match = |lobby: &Lobby, context: &Context| {
        let settings = context.settings();
        let (rule_set, first_to, (opponent, offers_online)) =
            (settings.match_rules(), settings.first_to, opponent_of(context));
        NextMatch {
            is_starting: *lobby != Lobby::Choosing,
            rule_set,
            first_to,
            opponent,
            offers_online,
            is_relay_down: context.relay == Some(RelayReach::Unreachable),
            offers: Offers::of(context, true),
        }
    };
    let progress = |_: &Lobby, context: &Context| {
        let (settings, records) = (context.settings(), &context.profile().records);
        let beaten =
            bot_levels().filter(|&bot_level| records.has_beaten(settings.match_rules(), bot_level)).collect();
        (opponent_of(context).0 == OpponentChoice::Coach).then(|| LadderStep {
            chosen: settings.bot_level,
            beaten,
            next: records.next_bot_level(settings.match_rules()),
        })
    };
    let controls = |_: &Lobby, context: &Context| {
        (context.settings().opponent == OpponentChoice::Local)
            .then(|| [0, 1].map(|seat| controls_of(seat, context.settings().match_rules().latest(), context)))
    };
    view! {
        <div class="column lobby">
            {SCREEN.show(next_match, |lang, next| view! { <Start lang next /> })}
            {SCREEN
                .show(progress, |lang, progress| progress.map(|progress| view! { <Ladder lang progress /> }))}
            {SCREEN
                .show(
                    controls,
                    |lang, controls| controls.map(|controls| view! { <TwoSeats lang controls /> }),
                )} {SCREEN.show(next_match, |lang, next| view! { <MatchSettings lang next /> })}
        </div>
    }
    .into_any()
}

#[component]
fn Start(lang: Lang, next: NextMatch) -> impl IntoView {
    let NextMatch { is_starting, opponent, offers_online, is_relay_down, offers, .. } = next;
    let is_online = opponent == OpponentChoice::Online;
    let start = if is_online { text::OPEN_A_ROOM } else { text::PLAY };
    let offered =
        OpponentChoice::VARIANTS.iter().filter(|&&it| offers_online || it != OpponentChoice::Online);
    let choice = |&offered: &OpponentChoice| {
        let sends = Command::Set(Setting::Opponent, offered.name().into());
        view! { <SendButton label=lang.say(offered.label()) is_chosen=offered == opponent sends /> }
    };
    let play = view! {
        <SendButton
            class="button main"
            label=lang.say(if is_starting { text::LOADING } else { start })
            action="drop"
            key=offers.start_key.clone()
            sends=Command::Tap(Action::Pause)
        />
    };
    let online = || {
        view! {
            <SendButton
                class="button leaves"
                label=lang.say(text::JOIN_WITH_CODE)
                sends=Route::Online("#join".into())
            />
            <p class="tip">
                {lang.say(if is_relay_down { text::RELAY_IS_DOWN } else { text::ONLINE_ABOUT })}
            </p>
        }
    };
    view! {
        <header>
            <h2>{lang.say(text::VERSUS)}</h2>
            <p>{lang.say(text::VERSUS_ABOUT)}</p>
        </header>
        {main_tray("tray starts", play.into_any(), offers, lang)}
        <div class="tray">{offered.map(choice).collect::<Vec<_>>()}</div>
        {is_online.then(online)}
    }
}

#[component]
fn Ladder(lang: Lang, progress: LadderStep) -> impl IntoView {
    let LadderStep { chosen, beaten, next } = progress;
    let standing = |bot_level| match () {
        () if beaten.contains(&bot_level) => ("button beaten", text::BOT_LEVEL_BEATEN),
        () if next == Some(bot_level) => ("button next-up", text::BOT_LEVEL_NEXT),
        () => ("button", text::BOT_LEVEL_UNBEATEN),
    };
    let step = |bot_level: BotLevel| {
        let (class, words) = standing(bot_level);
        let name = [&bot_level_name(bot_level, lang), lang.say(words)].join(" · ");
        view! {
            <SendButton
                class
                label=bot_level.get().to_string()
                name
                is_chosen=bot_level == chosen
                sends=Command::Set(Setting::BotLevel, bot_level.get().to_string())
            />
        }
    };

    view! {
        <div class="ladder" role="group" aria-label=lang.say(text::LADDER)>
            {bot_levels().map(step).collect::<Vec<_>>()}
        </div>
        <p class="chosen-level">
            <strong>{bot_level_name(chosen, lang)}</strong>
            <span>{[&bot_level_pace(chosen, lang), lang.say(standing(chosen).1)].join(" · ")}</span>
        </p>
        <p class="tip">
            {lang.say(text::BOT_LEVEL_MEANS)} " " {lang.say(text::PPS_MEANS)} " " {lang.say(text::APM_MEANS)}
        </p>
    }
}

#[component]
fn TwoSeats(lang: Lang, controls: [SeatControls; 2]) -> impl IntoView {
    let seat = |(number, controls): (u8, SeatControls)| {
        let note = match controls.pad {
            Some(slot) => lang.count(text::ON_PAD, slot + 1),
            None if controls.has_whole_keyboard => lang.say(text::ON_THE_KEYBOARD).into(),
            None => controls.bindings.iter().map(|it| it.name(lang)).collect::<Vec<_>>().join(" "),
        };
        view! {
            <SendButton
                class="button leaves"
                label=lang.count(text::PLAYER_NUMBER, number)
                note
                sends=LobbyMessage::OpenSeats
            />
        }
    };
    view! {
        <div class="tray seats">{(1..).zip(controls).map(seat).collect::<Vec<_>>()}</div>
        <p class="tip">{lang.say(text::PAD_TAKES_SEAT)}</p>
    }
}

/// Each press takes the next value.
#[component]
fn MatchSettings(lang: Lang, next: NextMatch) -> impl IntoView {
    let NextMatch { rule_set, first_to, opponent, .. } = next;
    // A room has settings of its own.
    let settings = (opponent != OpponentChoice::Online).then(|| {
        view! {
            <SendButton
                label=lang.say(rule_set.label())
                note=lang.say(text::RULES).into()
                sends=Command::Set(Setting::Rules, next_rules(rule_set, Mode::Versus).name().into())
            />
            <SendButton
                label=lang.count(text::FIRST_TO_NUMBER, first_to.get())
                sends=Command::Set(Setting::FirstTo, next_length(first_to).get().to_string())
            />
        }
    });
    view! {
        <div class="tray">
            {settings} <SendButton class="button leaves" label=lang.say(text::HOME) sends=Command::Back />
        </div>
    }
}
