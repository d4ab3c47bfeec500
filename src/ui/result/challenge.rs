//! What a friend's challenge opens on, and what stands beside the field while it is played.

use leptos::prelude::*;

use crate::display::outcome::{achievement, gap_at_split, help_names, rule_of_race, target};
use crate::input::Action;
use crate::state::{Activity, AppState, Command};
use crate::text::{self, Lang};
use crate::ui::state::State;
use crate::ui::widgets::{Offers, SendButton};
use profile::Category;
use replay::Challenge;

#[component]
pub fn ChallengeScreen(state: State) -> impl IntoView {
    let challenge = |state: &AppState| match state.activity() {
        Activity::Challenged(challenge) => Some((*challenge, Offers::of(state).start_key)),
        _ => None,
    };
    state.show(challenge, |lang, shown| {
        shown.map(|(challenge, key)| view! { <ChallengeCard lang challenge key /> })
    })
}

#[component]
fn ChallengeCard(lang: Lang, challenge: Challenge, key: String) -> impl IntoView {
    let Challenge { setup, marks, figures } = challenge;
    view! {
        <section class="outcome invitation">
            <SendButton class="icon close" label="" name=lang.say(text::NOT_NOW) sends=Command::Back />
            <p class="game-name">{text::game_name(Category::of(&setup), setup.seed(), lang)}</p>
            <h2 class="figure">{target(&challenge, lang)}</h2>
            <p class="gap">{achievement(&setup, &figures, lang)}</p>
            <p class="note">{help_names(marks, lang)}</p>
            {figures.is_too_fast().then(|| view! { <p class="record">{lang.say(text::TOO_FAST)}</p> })}
            <p>{lang.say(text::CHALLENGE_ABOUT)}</p>
            <p class="note">{lang.say(rule_of_race(setup.mode()).1)}</p>
            <div class="tray">
                <SendButton class="button main" label=lang.say(text::PLAY) name=lang.say(text::PLAY) key sends=Command::Tap(Action::Drop) />
            </div>
        </section>
    }
}

#[component]
pub fn Target(state: State) -> impl IntoView {
    let words = |state: &AppState| {
        let (round, lang) = (state.activity().round()?, state.lang());
        let challenge = round.challenge()?;
        Some((target(&challenge, lang), gap_at_split(&challenge, round.game(), lang)))
    };
    state.show(words, |_, words| words.map(|(target, gap)| view! { <p>{target}</p><p>{gap}</p> }))
}
