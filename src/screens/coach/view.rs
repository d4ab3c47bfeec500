//! Watching and racing the coach.

use coach::protocol::Speed;
use leptos::prelude::*;
use profile::Setting;
use profile::progress::Progress;
use round::COACH_RACE_MS;

use super::CoachMessage;
use crate::app::signals::ScreenReader;
use crate::app::{Context, MakeView, Place, Route, View};
use crate::screens::coach::CoachPage;
use crate::text;
use crate::text::matches::{bot_level_name, bot_level_race_pace, bot_levels};
use crate::text::outcome::rule_of_race;
use crate::widgets::{SendButton, SettingList, habit_over_games, menu_tabs};

const SCREEN: ScreenReader<CoachPage> = ScreenReader::NEW;

impl View for CoachPage {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Tabs => menu_tabs,
            Place::Dialog => page,
            _ => return None,
        })
    }
}

fn page() -> AnyView {
    let shown = |page: &CoachPage, context: &Context| {
        let choices = [Setting::Rules, Setting::Mode].map(|it| (it, context.settings().value(it).form()));
        let habit = Progress::of(&context.profile().records).habits.costliest();
        (choices, context.settings().category().mode, page.awaited_rival.is_some(), habit)
    };
    SCREEN.show(shown, |lang, (choices, mode, is_awaited, habit)| {
        let mut rule = vec![String::from(lang.say(rule_of_race(mode).1))];
        rule.extend((!mode.is_timed()).then(|| lang.count(text::COACH_PLAYS_FOR, COACH_RACE_MS / 60_000)));
        let race = |level| {
            let sends = CoachMessage::Race(Speed::Level(level));
            view! { <SendButton label=bot_level_name(level, lang) note=bot_level_race_pace(level, lang) sends /> }
        };
        view! {
            <p class="aside">{lang.say(text::COACH_ABOUT)}</p>
            {choices.map(|(setting, form)| view! { <SettingList lang setting form /> })}
            <div class="offers">
                <SendButton label=lang.say(text::WATCH_COACH) sends=CoachMessage::Watch />
            </div>
            <div class="offers">
                <SendButton label=lang.say(text::FROM_OTHER_GAMES) sends=Route::Imported(None) />
            </div>
            {habit.map(|habit| habit_over_games(lang, habit))}
            <h3>{lang.say(text::RACE_COACH)}</h3>
            <p class="aside">{rule.join(" ")}</p>
            <p class="aside" role="status">
                {is_awaited.then(|| lang.say(text::COACH_THINKS))}
            </p>
            <div class="offers speeds">{bot_levels().map(race).collect::<Vec<_>>()}</div>
            <p class="aside">
                {lang.say(text::BOT_LEVEL_MEANS)} " " {lang.say(text::PPS_MEANS)} " " {lang.say(text::APM_MEANS)}
            </p>
        }
    })
}
