//! The panel beside a position, and the marks over it.

use engine::Cell;
use leptos::prelude::*;

use super::SCREEN;
use crate::app::{Context, Screen as _};
use crate::screens::learn::{FieldMarks, Instructions, Learn, LearnMessage};
use crate::text::{self, Lang};
use crate::widgets::{Confetti, MeterBar, SendButton, WaitingRows};

pub fn panel() -> AnyView {
    SCREEN.show(Instructions::of, |lang, instructions| {
        instructions.map(|instructions| view! { <Panel lang instructions /> })
    })
}

#[component]
fn Panel(lang: Lang, instructions: Instructions) -> impl IntoView {
    let Instructions { title, verdict, stars, words, goal, progress, keys, main, others } = instructions;
    let result = verdict.map(|(is_solved, _)| if is_solved { "solved" } else { "failed" });
    let button = |class, label, sends: LearnMessage, key: String| {
        let label = lang.say(label);
        let action = match sends {
            LearnMessage::OpenDialog(_) => "share",
            LearnMessage::Retry if verdict.is_some() => "again",
            LearnMessage::Retry => "retry",
            LearnMessage::Show => "show",
            LearnMessage::Next => "next",
            LearnMessage::Start => "start",
            _ => "back",
        };
        view! { <SendButton class label action key sends /> }.into_any()
    };
    let main = main.map(|(label, sends, key)| button("button main", label, sends, key));
    let class = |sends| if sends == LearnMessage::Back { "button leaves" } else { "button" };
    let others = others.into_iter().map(|(label, sends)| button(class(sends), label, sends, String::new()));
    let key =
        |(name, is_pressed): (String, bool)| view! { <li class=is_pressed.then_some("pressed")>{name}</li> };
    view! {
        <section class="brief" data-result=result>
            <div class="scrolls" tabindex="0" role="group" aria-labelledby="brief-title" aria-live="polite">
                <h2 id="brief-title">{title}</h2>
                <p class="verdict">{verdict.map(|(_, word)| lang.say(word))}</p>
                {(stars > 0).then(|| view! { <Stars lang stars /> })}
                <p class="words">{words}</p>
                <ol class="strokes">{keys.into_iter().map(key).collect::<Vec<_>>()}</ol>
                <p class="goal">{goal}</p>
                <p class="headway">{progress}</p>
            </div>
            <div class="tray">{main.into_iter().chain(others).collect::<Vec<_>>()}</div>
        </section>
    }
}

#[component]
fn Stars(lang: Lang, stars: u8) -> impl IntoView {
    let star = |index| view! { <b class=(index < stars).then_some("earned")></b> };
    view! {
        <p class="stars" role="img" aria-label=lang.count(text::STARS_OF_THREE, stars)>
            {[0, 1, 2].map(star)}
        </p>
    }
}

pub fn over_field() -> AnyView {
    let cell = |class: String, (x, y): Cell| {
        view! { <b class=class style=("--x", x.to_string()) style=("--y", y.to_string())></b> }
    };
    let field_marks = SCREEN.show(FieldMarks::of, move |_, field_marks| {
        let FieldMarks { plan, ceiling, marked, celebrates } = field_marks.unwrap_or_default();
        let plan = plan.into_iter().map(|(at, paint)| cell(format!("planned p{paint}"), at));
        let marked = marked.into_iter().map(|at| cell("marked".into(), at));
        let ceiling = ceiling.map(|rows| cell("ceiling".into(), (0, rows as i8)));
        (plan.chain(marked).chain(ceiling).collect::<Vec<_>>(), celebrates.then(|| view! { <Confetti /> }))
    });
    let waiting = |learn: &Learn, _: &Context| learn.round().map(|round| WaitingRows::of(round.game()));
    let meter = SCREEN.show(waiting, |_, rows| rows.map(|rows| view! { <MeterBar rows /> }));
    view! { <div class="chalk">{field_marks} {meter}</div> }.into_any()
}
