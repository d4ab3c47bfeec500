//! The home screen: the mascot, and the setup of the next game.

use leptos::prelude::*;

use super::state::State;
use super::widgets::{Offers, SendButton, SettingList, UnfinishedButtons};
use crate::engine::Mode;
use crate::input::Action;
use crate::profile::{Entry, Form, Profile, Setting};
use crate::state::Command;
use crate::text::{self, Lang, Text};

#[derive(Clone, PartialEq)]
struct NextGame {
    mode: Mode,
    choices: Vec<(Setting, Form)>,
    best: String,
    last: String,
    streak: u32,
}

impl NextGame {
    fn of(Profile { settings, records, .. }: &Profile, today: u32) -> Self {
        let offered: &[_] = match settings.mode.is_timed() {
            true => &[Setting::Rules, Setting::Mode],
            false => &[Setting::Rules, Setting::Mode, Setting::Level, Setting::Lines],
        };
        let category = settings.category();
        let last = records.entries().iter().rfind(|entry| entry.category == category);
        let write = |figure: Option<u64>| figure.map_or("–".into(), |figure| category.write(figure));
        Self {
            mode: settings.mode,
            choices: offered.iter().map(|&setting| (setting, settings.value(setting).form())).collect(),
            best: write(records.best_figure(category)),
            last: write(last.and_then(Entry::figure)),
            streak: records.streak(today),
        }
    }
}

#[component]
pub fn Home(state: State) -> impl IntoView {
    state.show(
        |state| (NextGame::of(state.profile(), state.host().today()), Offers::of(state)),
        |lang, (next, offers)| view! { <NextGameForm lang next offers /> },
    )
}

#[component]
fn NextGameForm(lang: Lang, next: NextGame, offers: Offers) -> impl IntoView {
    let list = |(setting, form)| view! { <SettingList lang setting form /> }.into_any();

    view! {
        <SendButton class="mascot" label=lang.say(text::PLAY) sends=Command::Tap(Action::Pause) />
        <p class="scores">
            <span>{lang.fill(text::BEST_SCORE, &[&next.best])}</span>
            <span class="last">{lang.fill(text::LAST_SCORE, &[&next.last])}</span>
        </p>
        <div class="setup">
            <div class="tray"><UnfinishedButtons lang offers /></div>
            {next.choices.into_iter().map(list).collect::<Vec<_>>()}
            <p class="goal">
                <span>{lang.say(Text::goal_of(next.mode))}</span>
                <span>{if next.mode == Mode::Daily { lang.count(text::STREAK, next.streak) } else { String::new() }}</span>
            </p>
        </div>
    }
}
