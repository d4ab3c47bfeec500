//! The home screen: Play, the ways back to a game, and what else there is.

use engine::RuleSet;
use leptos::prelude::*;
use profile::{Named, Profile, Setting};
use strum::VariantArray;

use crate::app::signals::ScreenReader;
use crate::app::{Command, Context, MakeView, Place, Route, View};
use crate::input::Action;
use crate::screens::home::Home;
use crate::text::{self, Labelled, Lang, Text};
use crate::widgets::{Offers, SendButton, group, main_tray};

const SCREEN: ScreenReader<Home> = ScreenReader::NEW;

impl View for Home {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Cover).then_some(home)
    }
}

#[derive(Clone, PartialEq)]
struct Choices {
    rule_set: RuleSet,
    /// With its start level and lines, if they are not the usual ones.
    mode: String,
    /// With the best, if there is one.
    goal: String,
    daily: String,
    streak: String,
    has_practice: bool,
}

impl Choices {
    fn of(context: &Context) -> Self {
        let (Profile { settings, records, .. }, lang) = (context.profile(), context.lang());
        let (category, today) = (settings.category(), context.host.today());
        let mut mode = vec![String::from(lang.say(settings.mode.label()))];
        if !settings.mode.is_timed() {
            let (level, lines) = (settings.level.get(), settings.lines.get());
            mode.extend((level > 1).then(|| lang.count(text::LEVEL_NUMBER, level)));
            mode.extend((lines > 0).then(|| lang.count(text::START_LINES_NUMBER, lines)));
        }
        let mut goal = vec![String::from(lang.say(Text::goal_of(settings.mode)))];
        goal.extend(
            records
                .best_figure(category, context.table_of_next_game())
                .map(|it| lang.fill(text::BEST_SCORE, &[&text::figure(category, it)])),
        );
        let streak = if records.has_daily(today) { text::DAILY_DONE } else { text::DAILY_OPEN };
        Self {
            rule_set: settings.rule_set,
            mode: mode.join(" · "),
            goal: goal.join(" · "),
            daily: [lang.say(text::DAILY), &text::day_and_month(today, lang)].join(" "),
            streak: lang.count(streak, records.streak(today)),
            has_practice: profile::progress::is_practice_due(records, today),
        }
    }
}

fn home() -> AnyView {
    SCREEN.show(
        |_, context| (Choices::of(context), Offers::of(context, false)),
        |lang, (choices, offers)| view! { <HomeScreen lang choices offers /> },
    )
}

#[component]
fn HomeScreen(lang: Lang, choices: Choices, offers: Offers) -> impl IntoView {
    let Choices { rule_set, mode, goal, daily, streak, has_practice } = choices;
    let picture = |&offered: &RuleSet| {
        view! {
            <SendButton
                class="button leaves"
                label=lang.say(offered.label())
                note=lang.say(Text::about(offered)).into()
                is_chosen=offered == rule_set
                sends=Command::Set(Setting::Rules, offered.name().into())
            />
        }
        .into_any()
    };
    let play = view! {
        <SendButton
            class="button main mascot"
            label=lang.say(text::PLAY)
            name=lang.say(text::PLAY)
            key=offers.start_key.clone()
            sends=Command::Tap(Action::Pause)
        />
    };
    let tile = |class, label: &str, note: &str, sends: Route| {
        view! { <SendButton class label note=note.into() sends /> }.into_any()
    };
    let mode = tile("button leaves mode", &lang.fill(text::CHANGE_MODE, &[&mode]), &goal, Route::Modes);
    let about_learn = lang.say(if has_practice { text::PRACTICE_IS_DUE } else { text::LEARN_ABOUT });
    let others = vec![
        view! { <SendButton class="button daily" label=daily note=streak sends=super::PlayDaily /> }
            .into_any(),
        tile("button leaves", lang.say(text::VERSUS), lang.say(text::VERSUS_GOAL), Route::Versus),
        tile("button leaves", lang.say(text::LEARN), about_learn, Route::Learn("#learn".into())),
    ];
    let trays = vec![
        main_tray("tray starts", play.into_any(), offers, lang),
        group("tray rule-sets", RuleSet::VARIANTS.iter().map(picture).collect()),
        group("tray", vec![mode]),
        group("tray", others),
    ];
    group("home", trays)
}
