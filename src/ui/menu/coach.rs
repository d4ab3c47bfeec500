//! Watching and racing the coach.

use leptos::prelude::*;
use strum::VariantArray;

use crate::coach::protocol::Speed;
use crate::profile::Setting;
use crate::state::{AppState, MenuCommand};
use crate::text::{self, Labelled};
use crate::ui::state::State;
use crate::ui::widgets::{SendButton, SettingList};

#[component]
pub fn CoachPage(state: State) -> impl IntoView {
    let choices =
        |state: &AppState| [Setting::Rules, Setting::Mode].map(|it| (it, state.settings().value(it).form()));
    state.show(choices, |lang, choices| {
        let race = |&speed: &Speed| view! { <SendButton label=lang.say(speed.label()) sends=MenuCommand::RaceCoach(speed) /> };
        view! {
            <p class="aside">{lang.say(text::COACH_ABOUT)}</p>
            {choices.map(|(setting, form)| view! { <SettingList lang setting form /> })}
            <div class="offers"><SendButton label=lang.say(text::WATCH_COACH) sends=MenuCommand::WatchCoach /></div>
            <h3>{lang.say(text::RACE_COACH)}</h3>
            <div class="offers speeds">{Speed::VARIANTS.iter().map(race).collect::<Vec<_>>()}</div>
        }
    })
}
