//! The panel beside the field: the graph and the steps, and under them the summary or one move.

mod moves;
mod summary;

use engine::Cell;
use leptos::prelude::*;

use super::board::FieldMarks;
use super::reviewing::Stage;
use super::watched::Watched;
use super::{Analysis, AnalysisMessage, Graph};
use crate::app::signals::{ScreenReader, send};
use crate::app::{Command, Context, MakeView, Place, Route, View};
use crate::input::Action;
use crate::text::{self, Text};
use crate::widgets::{Plot, SendButton, link_field, scrubber, speed_list};

const SCREEN: ScreenReader<Analysis> = ScreenReader::NEW;

impl View for Analysis {
    fn view(&self, place: Place) -> Option<MakeView> {
        Some(match place {
            Place::Panel => panel,
            Place::Field => over_field,
            Place::Dialog => sharing,
            _ => return None,
        })
    }

    fn classes(&self) -> &'static str {
        match &self.watched {
            Watched::Imported(_) => " analysing stopped imported",
            watched if watched.is_playing() => " analysing",
            Watched::Run(_) => " analysing stopped",
        }
    }
}

fn panel() -> AnyView {
    let is_at_end = |analysis: &Analysis, _: &Context| analysis.watched.index() == analysis.watched.count();
    let details = SCREEN
        .show(is_at_end, |_, is_at_end| if is_at_end { summary::summary() } else { moves::shown_move() });
    let scrolls = NodeRef::<leptos::html::Div>::new();
    // What is said of a new move is at the top. Scrolling lays the page out at once, so it is not done for nothing.
    let has_scrolled = StoredValue::new(false);
    SCREEN.watch(
        |it, _| it.watched.index(),
        move |_| {
            if let Some(scrolls) = scrolls.get_untracked().filter(|_| has_scrolled.get_value()) {
                scrolls.set_scroll_top(0);
                has_scrolled.set_value(false);
            }
        },
    );
    view! {
        <section class="analysis">
            <h2 class="spoken">{SCREEN.say(text::REVIEW)}</h2>
            {status()} {graph()} {steps()}
            <div
                class="scrolls"
                tabindex="0"
                role="group"
                aria-label=SCREEN.say(text::REVIEW)
                node_ref=scrolls
                on:scroll=move |_| has_scrolled.set_value(true)
            >
                {progress()} {details} {actions()} {moves::list()}
            </div>
        </section>
    }
    .into_any()
}

fn status() -> AnyView {
    let accuracy = SCREEN.show(
        |analysis, context| analysis.accuracy(context.lang()),
        |_, accuracy| accuracy.map(|it| view! { <strong class="accuracy">{it}</strong> }),
    );
    let place = SCREEN.text(|analysis, context| analysis.place(context.lang()));
    view! { <p class="position"><span>{place}</span> {accuracy}</p> }.into_any()
}

fn graph() -> AnyView {
    let shown = |it: &Analysis, _: &Context| (it.id, it.reviewing.judged().len(), it.review().is_some());
    // Only when more moves have come, since a long game's graph is too slow to make for every frame.
    let paths = SCREEN.show(shown, |_, _| {
        let graph = SCREEN.read(|it, _| Graph::new(it.reviewing.judged(), it.watched.count(), it.is_match()));
        let Graph { area, dots, attack, waiting } = graph.unwrap_or_default();
        let view_box = format!("0 0 {} {}", Plot::WIDTH, Plot::HEIGHT);
        view! {
            <svg class="plot" role="none" viewBox=view_box preserveAspectRatio="none">
                <path class="area" d=area></path>
                <path class="attack" d=attack></path>
                <path class="pressure" d=waiting></path>
                <path class="dots" d=dots></path>
            </svg>
        }
    });
    let slider = SCREEN.show(
        |it, _| [it.watched.index() as u32, it.watched.count() as u32],
        |lang, [index, count]| scrubber(lang, index, count, |to| send(AnalysisMessage::Seek(to as usize))),
    );
    view! { <div class="graph">{paths} {slider}</div> }.into_any()
}

fn steps() -> AnyView {
    SCREEN.show(
        |_, _| (),
        |lang, ()| {
            let step = |class, label, name: Text, action| {
                view! { <SendButton class label name=lang.say(name) sends=Command::Tap(action) /> }
            };
            view! {
                <div class="steps">
                    {step("button", lang.say(text::SUMMARY), text::SUMMARY, Action::Last)}
                    {step("button", "‹ ?", text::PREVIOUS_MISTAKE, Action::Hold)}
                    {step("icon left", "", text::PREVIOUS_PIECE, Action::Left)}
                    {step("icon right", "", text::NEXT_PIECE, Action::Right)}
                    {step("button", "? ›", text::NEXT_MISTAKE, Action::Hint)}
                    <SendButton class="icon close leaves" label="" name=lang.say(text::CLOSE) sends=Command::Back />
                </div>
            }
        },
    )
}

fn progress() -> AnyView {
    let stage = |analysis: &Analysis, _: &Context| match analysis.reviewing.stage {
        Stage::NotBegun => Some(Some(0)),
        Stage::UnderWay { percent } => Some(Some(percent)),
        Stage::Stopped => Some(None),
        Stage::Done(_) => None,
    };
    SCREEN.show(stage, |lang, stage| {
        stage.map(|percent| {
            let (words, label, sends) = match percent {
                Some(percent) => (lang.count(text::REVIEWING, percent), text::CANCEL, AnalysisMessage::Cancel),
                None => (lang.say(text::REVIEW_STOPPED).into(), text::REVIEW, AnalysisMessage::ReviewAgain),
            };
            view! {
                <div class="reviewing">
                    <label>
                        {words} {percent.map(|it| view! { <progress max="100" value=it.to_string()></progress> })}
                    </label>
                    <SendButton label=lang.say(label) sends />
                </div>
            }
        })
    })
}

fn actions() -> AnyView {
    let shown = |analysis: &Analysis, _: &Context| match &analysis.watched {
        Watched::Run(viewer) => (viewer.clock.speed, !analysis.is_match()),
        Watched::Imported(viewer) => (viewer.clock.speed, false),
    };
    SCREEN.show(shown, |lang, (speed, can_race)| {
        view! {
            <div class="offers actions">
                <SendButton label=lang.say(text::TAKE_OVER) sends=Command::Tap(Action::Continue) />
                {can_race.then(|| view! { <SendButton label=lang.say(text::RACE) sends=AnalysisMessage::Race /> })}
                <SendButton label=lang.say(text::EDIT_MOMENT) sends=Route::Link("#editor=moment".into()) />
                <SendButton label=lang.say(text::SHARE) action="share" sends=Command::Tap(Action::Share) />
                {speed_list(lang, speed, |speed| send(AnalysisMessage::SetSpeed(speed)))}
            </div>
        }
    })
}

fn over_field() -> AnyView {
    let cell = |class: String, (x, y): Cell, step: Option<String>| {
        view! { <b class=class data-step=step style=("--x", x.to_string()) style=("--y", y.to_string())></b> }
    };
    let marks = SCREEN.show(
        |analysis, _| analysis.field_marks(),
        move |_, FieldMarks { crossed, steps }| {
            let steps = steps
                .into_iter()
                .map(|(at, paint, step)| cell(format!("step p{paint}"), at, Some(step.to_string())));
            steps.chain(crossed.into_iter().map(|at| cell("marked".into(), at, None))).collect::<Vec<_>>()
        },
    );
    view! { <div class="chalk">{marks}</div> }.into_any()
}

fn sharing() -> AnyView {
    let link = |analysis: &Analysis, context: &Context| match &analysis.watched {
        Watched::Imported(viewer) => context.visit.link_to(&viewer.link_to_play_on()),
        Watched::Run(_) => String::new(),
    };
    SCREEN.show(link, |lang, link| link_field(lang, lang.say(text::POSITION_LINK), link))
}
