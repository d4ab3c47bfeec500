//! The coach's review of a run.

mod card;

use card::MistakeCard;
use coach::protocol::{Habit, Review};
use leptos::prelude::*;
use profile::progress::Progress;

use super::Practise;
use crate::app::signals::ScreenReader;
use crate::app::{Command, Context, MakeView, Place, Route, View};
use crate::screens::analysis::Analysis;
use crate::text::{self, Lang, review as words};
use crate::widgets::{AreaPlot, Plot, SendButton};

const SCREEN: ScreenReader<Analysis> = ScreenReader::NEW;

impl View for Analysis {
    fn view(&self, place: Place) -> Option<MakeView> {
        (place == Place::Dialog).then_some(analysis)
    }
}

#[derive(Clone, PartialEq)]
enum ReviewSoFar {
    UnderWay(u32),
    /// With the accuracies of the player's other games, if this one is theirs.
    Done(Review, Vec<u8>),
}

impl ReviewSoFar {
    fn of(analysis: &Analysis, context: &Context) -> Self {
        let Some(review) = &analysis.review else { return Self::UnderWay(analysis.percent) };
        let trend = Progress::of(&context.profile().records).trend;
        let others = trend.games().iter().filter(|game| analysis.is_own && game.id != analysis.run.id);
        Self::Done(Review::clone(review), others.map(|game| game.accuracy).collect())
    }
}

fn analysis() -> AnyView {
    SCREEN.show(ReviewSoFar::of, |lang, so_far| match so_far {
        ReviewSoFar::UnderWay(percent) => view! { <UnderWay lang percent /> }.into_any(),
        ReviewSoFar::Done(Review { pieces: 0, .. }, _) => {
            view! { <p class="aside">{lang.say(text::NOTHING_TO_REVIEW)}</p> }.into_any()
        }
        ReviewSoFar::Done(review, earlier) => view! { <Findings lang review earlier /> }.into_any(),
    })
}

#[component]
fn UnderWay(lang: Lang, percent: u32) -> impl IntoView {
    view! {
        <div class="heading-row">
            <label for="review-progress">{lang.count(text::REVIEWING, percent)}</label>
            <SendButton label=lang.say(text::CANCEL) sends=Command::CloseDialog />
        </div>
        <progress id="review-progress" max="100" value=percent.to_string()></progress>
    }
}

#[component]
fn Findings(lang: Lang, review: Review, earlier: Vec<u8>) -> impl IntoView {
    let opening = match words::without_mistakes(&review) {
        Some(instead) => view! { <p class="clean">{lang.say(instead)}</p> }.into_any(),
        None => view! {
            <div class="offers">
                <SendButton
                    class="button main leaves"
                    action="practise"
                    label=lang.say(text::PRACTISE)
                    note=lang.say(text::PRACTISE_ABOUT).into()
                    sends=Practise
                />
            </div>
            <h3>{lang.say(text::TURNING_POINTS)}</h3>
        }
        .into_any(),
    };
    let faults: Vec<_> =
        review.finesse_faults.iter().map(|it| view! { <li>{words::finesse_fault(it, lang)}</li> }).collect();
    let faults = (!faults.is_empty()).then(|| {
        view! {
            <h3>{lang.say(text::WASTED_KEYS)}</h3>
            <ul class="faults">{faults}</ul>
        }
    });
    let tip = review.tip.map(|tip| lesson_box(lang, text::A_TIP, "", words::tip(tip, lang), tip.lesson()));
    let habit = review.habit.map(|habit| {
        let (name, how) = words::habit(habit);
        lesson_box(lang, text::TO_WORK_ON, lang.say(name), lang.say(how).into(), habit)
    });
    view! {
        <p class="accuracy">{words::accuracy(review.accuracy, lang)}</p>
        <p class="trend">{words::trend(review.accuracy, &earlier, lang)}</p>
        {health_chart(lang, &review)}
        {opening}
        {review
            .mistakes
            .into_iter()
            .map(|mistake| view! { <MistakeCard lang mistake /> })
            .collect::<Vec<_>>()}
        {faults}
        {tip}
        {habit}
    }
}

fn health_chart(lang: Lang, review: &Review) -> AnyView {
    let points = Plot::spread(review.worth.iter().map(|&worth| worth.into()));
    let dots =
        review.mistakes.iter().filter_map(|it| points.get(words::plot_point(review, it.index)).copied());
    let plot = Plot::new(&points, &dots.collect::<Vec<_>>());
    let about =
        lang.say(if review.mistakes.is_empty() { text::HEALTH_PLOT } else { text::HEALTH_PLOT_WITH_DOTS });
    view! {
        <div class="chart">
            <ol class="ticks" aria-hidden="true">
                {["100", "50", "0"].map(|tick| view! { <li>{tick}</li> })}
            </ol>
            <AreaPlot plot label=about />
            <p class="days" aria-hidden="true">
                {[1, review.pieces]
                    .map(|number| view! { <span>{lang.count(text::PIECE_NUMBER, number)}</span> })}
            </p>
        </div>
        <p class="aside" aria-hidden="true">
            {about}
        </p>
    }
    .into_any()
}

fn lesson_box(lang: Lang, heading: text::Text, name: &'static str, advice: String, habit: Habit) -> AnyView {
    let label = lang.fill(text::LESSON_ON, &[lang.say(words::lesson_on(habit))]);
    view! {
        <h3>{lang.say(heading)}</h3>
        <div class="habit">
            <strong>{name}</strong>
            <p>{advice}</p>
            <SendButton class="button leaves" label sends=Route::Lesson(habit) />
        </div>
    }
    .into_any()
}
