//! What Learn shows in the dialog.

use leptos::prelude::*;
use profile::progress::Progress;

use super::SCREEN;
use crate::app::Context;
use crate::platform::sharing;
use crate::screens::learn::content::{Course, CourseStars, Exercise};
use crate::screens::learn::{Learn, LearnDialog, LearnMessage};
use crate::text::{self, Lang};
use crate::widgets::{SendButton, SendLink};

pub fn dialog() -> AnyView {
    let shown = |learn: &Learn, context: &Context| {
        let link = learn.attempt.as_ref().map(|it| context.visit.link_to(&it.task.puzzle.fragment()));
        Some((learn.dialog?, Progress::of(&context.profile().records), link, context.visit.has_share_sheet))
    };
    SCREEN.show(shown, |lang, shown| {
        let (dialog, progress, link, can_send) = shown?;
        Some(match dialog {
            LearnDialog::Pack(pack) => puzzles(lang, &progress, Course::Pack(pack)),
            LearnDialog::NoPractice => no_practice(lang, progress.practice.count()),
            LearnDialog::Share => share(lang, link?, can_send),
        })
    })
}

fn puzzles(lang: Lang, progress: &Progress, course: Course) -> AnyView {
    let puzzle = |exercise: Exercise| {
        let (number, stars) = ((exercise.index + 1).to_string(), progress.stars.of(exercise));
        let name = [number.as_str(), &lang.count(text::STARS_OF_THREE, stars)].join(". ");
        let class = if stars > 0 { "button leaves complete" } else { "button leaves" };
        view! {
            <SendButton
                class
                label=number
                name
                note="★".repeat(stars.into())
                sends=LearnMessage::Open(exercise)
            />
        }
        .into_any()
    };
    let next = progress.stars.first_unsolved(course).map(|it| {
        view! {
            <SendButton
                class="button main leaves"
                label=lang.say(text::NEXT_UNSOLVED)
                sends=LearnMessage::Open(it)
            />
        }
    });
    view! {
        <div class="offers">{next}</div>
        <div class="numbers">{course.exercises().map(puzzle).collect::<Vec<_>>()}</div>
        <p class="aside">{lang.say(text::PACK_ABOUT)}</p>
    }
    .into_any()
}

fn no_practice(lang: Lang, waiting: usize) -> AnyView {
    view! {
        <p>
            {lang.say(text::NOTHING_DUE)} " "
            {(waiting > 0).then(|| lang.count(text::WAITING_FOR_LATER, waiting as u64))}
        </p>
        <p class="aside">{lang.say(text::HOW_TO_GET_PRACTICE)}</p>
        <p class="aside">{lang.say(text::REVIEW_AN_EARLIER_GAME)}</p>
    }
    .into_any()
}

fn share(lang: Lang, link: String, can_send: bool) -> AnyView {
    let (copied, sent) = (link.clone(), link.clone());
    view! {
        <label class="puzzle-link">
            {lang.say(text::LINK_TO_PUZZLE)} <input type="text" readonly data-share-link prop:value=link />
        </label>
        <p class="aside">{lang.say(text::PUZZLE_LINK_ABOUT)}</p>
        <div class="offers">
            <button class="button main" on:click=move |_| sharing::copy(&copied)>
                {lang.say(text::COPY)}
            </button>
            {can_send.then(|| view! { <SendLink lang link=sent /> })}
        </div>
    }
    .into_any()
}
