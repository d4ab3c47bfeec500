//! Watching and racing the coach.

use leptos::prelude::*;
use strum::VariantArray;

use crate::display::outcome::rule_of_race;
use crate::state::{AppState, MenuCommand};
use crate::text::{self, Labelled};
use crate::ui::state::State;
use crate::ui::widgets::{SendButton, SettingList};
use coach::protocol::Speed;
use profile::Setting;
use round::COACH_RACE_MS;

#[component]
pub fn CoachPage(state: State) -> impl IntoView {
    let shown = |state: &AppState| {
        let choices = [Setting::Rules, Setting::Mode].map(|it| (it, state.settings().value(it).form()));
        (choices, state.settings().mode, state.coaching().is_awaited_for_race())
    };
    state.show(shown, |lang, (choices, mode, is_awaited)| {
        let mut rule = vec![String::from(lang.say(rule_of_race(mode).1))];
        rule.extend((!mode.is_timed()).then(|| lang.count(text::COACH_PLAYS_FOR, COACH_RACE_MS / 60_000)));
        let race = |&speed: &Speed| view! { <SendButton label=lang.say(speed.label()) sends=MenuCommand::RaceCoach(speed) /> };
        view! {
            <p class="aside">{lang.say(text::COACH_ABOUT)}</p>
            {choices.map(|(setting, form)| view! { <SettingList lang setting form /> })}
            <div class="offers"><SendButton label=lang.say(text::WATCH_COACH) sends=MenuCommand::WatchCoach /></div>
            <h3>{lang.say(text::RACE_COACH)}</h3>
            <p class="aside">{rule.join(" ")}</p>
            <div class="offers speeds">{Speed::VARIANTS.iter().map(race).collect::<Vec<_>>()}</div>
            <p class="aside" role="status">{is_awaited.then(|| lang.say(text::LOADING))}</p>
        }
    })
}
