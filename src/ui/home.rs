//! The home screen: the mascot, and the setup of the next game.

use leptos::prelude::*;

use super::state::State;
use super::widgets::{SendButton, SettingList};
use crate::engine::Mode;
use crate::input::Action;
use crate::profile::{Form, Profile, Setting};
use crate::state::Command;
use crate::text::{self, Lang, Text};

#[derive(Clone, PartialEq)]
struct NextGame {
    mode: Mode,
    choices: Vec<(Setting, Form)>,
    best: u64,
    last: u64,
    streak: u32,
    can_continue: bool,
}

impl NextGame {
    fn of(Profile { settings, records, games }: &Profile, today: u32) -> Self {
        let offered: &[_] = match settings.mode.is_timed() {
            true => &[Setting::Rules, Setting::Mode],
            false => &[Setting::Rules, Setting::Mode, Setting::Level, Setting::Lines],
        };
        let last = records.entries().iter().rfind(|entry| entry.category == settings.category());
        Self {
            mode: settings.mode,
            choices: offered.iter().map(|&setting| (setting, settings.value(setting).form())).collect(),
            best: records.best(settings.category()),
            last: last.map_or(0, |entry| entry.tally.score),
            streak: records.streak(today),
            can_continue: games.to_continue().is_some(),
        }
    }
}

#[component]
pub fn Home(state: State) -> impl IntoView {
    state.show(
        |state| NextGame::of(state.profile(), state.host().today()),
        |lang, next| view! { <NextGameForm lang next /> },
    )
}

#[component]
fn NextGameForm(lang: Lang, next: NextGame) -> impl IntoView {
    let list = |(setting, form)| view! { <SettingList lang setting form /> };
    let resume = || view! { <SendButton label=lang.say(text::CONTINUE) action="continue" sends=Command::Tap(Action::Continue) /> };
    view! {
        <SendButton class="mascot" label=lang.say(text::PLAY) sends=Command::Tap(Action::Pause) />
        <p class="scores">
            <span>{lang.count(text::BEST_SCORE, next.best)}</span>
            <span class="last">{lang.count(text::LAST_SCORE, next.last)}</span>
        </p>
        <div class="setup">
            {next.can_continue.then(resume)}
            {next.choices.into_iter().map(list).collect::<Vec<_>>()}
            <p class="goal">
                <span>{lang.say(Text::goal_of(next.mode))}</span>
                <span>{if next.mode == Mode::Daily { lang.count(text::STREAK, next.streak) } else { String::new() }}</span>
            </p>
        </div>
    }
}
