//! What is said of the whole game.

use coach::protocol::{Mistake, Review};
use leptos::prelude::*;
use profile::progress::Progress;

use super::SCREEN;
use crate::app::Context;
use crate::screens::analysis::watched::Watched;
use crate::screens::analysis::{Analysis, AnalysisMessage, words};
use crate::text::{self, Lang, review};
use crate::widgets::{SendButton, habit_box, habit_over_games};

pub fn summary() -> AnyView {
    let result = SCREEN.show(
        |analysis, context| analysis.about_game(context.lang()).join(" "),
        |_, words| view! { <p class="how-it-went">{words}</p> },
    );
    // A review does not change once it has come, and is too large to compare after every request.
    let findings = SCREEN.show(
        |analysis, _| (analysis.id, analysis.review().is_some()),
        |lang, _| {
            SCREEN
                .read(|analysis, context| Some(findings(analysis, analysis.review()?, context, lang)))
                .flatten()
        },
    );
    view! { <div class="summary">{result} {findings}</div> }.into_any()
}

fn findings(analysis: &Analysis, found: &Review, context: &Context, lang: Lang) -> AnyView {
    let progress = Some(Progress::of(&context.profile().records)).filter(|_| analysis.is_own);
    let habit = found.habit.map(|habit| {
        let (name, how) = review::habit(habit);
        habit_box(lang, text::TO_WORK_ON, lang.say(name), lang.say(how).into(), habit)
    });
    let key_moment = |mistake: &Mistake| {
        let sends = AnalysisMessage::Seek(mistake.index as usize);
        view! { <SendButton class="button mistake" label=review::heading(mistake, lang) sends /> }
    };
    let key_moments = match review::without_mistakes(found) {
        Some(instead) => view! { <p class="clean">{lang.say(instead)}</p> }.into_any(),
        None => view! {
            <h3>{lang.say(text::TURNING_POINTS)}</h3>
            <div class="lines">{found.mistakes.iter().map(key_moment).collect::<Vec<_>>()}</div>
            <SendButton
                class="button main leaves"
                action="practise"
                label=lang.say(text::PRACTISE)
                note=lang.say(text::PRACTISE_ABOUT).into()
                sends=AnalysisMessage::Practise
            />
        }
        .into_any(),
    };
    let match_faults = if analysis.is_match() { words::match_faults(found, lang) } else { Vec::new() };
    let finesse = found.finesse_faults.iter().map(|it| review::finesse_fault(it, lang)).collect();
    let tip = found.tip.map(|tip| habit_box(lang, text::A_TIP, "", review::tip(tip, lang), tip.lesson()));
    // The usual accuracy is mostly that of solo games here.
    let is_comparable = matches!(analysis.watched, Watched::Run(_)) && !analysis.is_match();
    let trend = progress.as_ref().filter(|_| is_comparable).and_then(|progress| {
        let others = progress.accuracy.games().iter().filter(|game| game.id != analysis.id);
        review::trend(found.accuracy, &others.map(|game| game.figure).collect::<Vec<_>>(), lang)
    });
    // With one game it would only repeat that game's habit.
    let over_games = progress.and_then(|it| it.habits.costliest()).filter(|it| it.costs.len() > 1);
    let graph = lang.say(if analysis.is_match() { text::ABOUT_MATCH_GRAPH } else { text::ABOUT_GRAPH });
    let asides = [trend, Some(graph.into()), analysis.about_source(lang)];
    view! {
        {habit}
        {key_moments}
        {listed(lang.say(text::ATTACK_AND_DEFENCE), match_faults)}
        {listed(lang.say(text::WASTED_KEYS), finesse)}
        {tip}
        {over_games.map(|it| habit_over_games(lang, it))}
        {asides.map(|words| words.map(|words| view! { <p class="aside">{words}</p> }))}
    }
    .into_any()
}

fn listed(heading: &'static str, items: Vec<String>) -> Option<AnyView> {
    let items: Vec<_> = items.into_iter().map(|item| view! { <li>{item}</li> }).collect();
    (!items.is_empty()).then(|| view! { <h3>{heading}</h3> <ul class="faults">{items}</ul> }.into_any())
}
