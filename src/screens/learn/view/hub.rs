//! The hub: what to do next, and all that there is.

use leptos::prelude::*;
use profile::progress::Progress;

use super::SCREEN;
use crate::app::{Context, Route};
use crate::screens::learn::content::{Course, CourseStars, Exercise};
use crate::screens::learn::{Learn, LearnDialog, LearnMessage};
use crate::text::{self, Lang, Text};
use crate::widgets::SendButton;

pub fn hub() -> AnyView {
    let shown =
        |_: &Learn, context: &Context| (Progress::of(&context.profile().records), context.start_key());
    SCREEN.show(shown, |lang, (progress, key)| {
        let (label, note) = what_next(&progress, lang);
        let (lessons, packs): (Vec<_>, Vec<_>) =
            Course::all().partition(|it| matches!(it, Course::Lesson(_)));
        let list =
            |courses: Vec<Course>| courses.into_iter().map(|it| row(it, &progress, lang)).collect::<Vec<_>>();
        view! {
            <div class="column hub">
                <header>
                    <h2>{lang.say(text::LEARN)}</h2>
                    <SendButton
                        class="button leaves"
                        label=lang.say(text::GO_BACK)
                        sends=LearnMessage::Back
                    />
                </header>
                <SendButton
                    class="button main leaves"
                    label=lang.say(label)
                    note
                    key
                    sends=LearnMessage::GoOn
                />
                <h3>{lang.say(text::LESSONS)}</h3>
                <div class="courses lessons">{list(lessons)}</div>
                <h3>{lang.say(text::PUZZLES)}</h3>
                <div class="courses packs">
                    {list(packs)}
                    <SendButton
                        class="button leaves own"
                        label=lang.say(text::BOARD_EDITOR)
                        note=lang.say(text::DRAW_A_BOARD).into()
                        sends=Route::Link("#editor".into())
                    />
                </div>
                <p class="aside">{lang.say(text::STARS_ABOUT)}</p>
            </div>
        }
    })
}

/// The main button's label, and the line under it.
fn what_next(progress: &Progress, lang: Lang) -> (Text, String) {
    let is_new = Course::all().all(|course| progress.stars.total(course).0 == 0);
    match progress.stars.next() {
        None => (text::TODAYS_PUZZLE, lang.say(text::ALL_SOLVED).into()),
        Some(it) if is_new => (text::FIRST_LESSON, lang.say(it.course.title()).into()),
        Some(it) => {
            let [number, count] = [it.index + 1, it.course.count()].map(|it| it.to_string());
            (text::GO_ON, lang.fill(text::NUMBERED, &[lang.say(it.course.title()), &number, &count]))
        }
    }
}

fn row(course: Course, progress: &Progress, lang: Lang) -> AnyView {
    let (unsolved, (solved, stars)) = (progress.stars.first_unsolved(course), progress.stars.total(course));
    let sends = match course {
        Course::Pack(pack) => LearnMessage::OpenDialog(LearnDialog::Pack(pack)),
        Course::Lesson(_) => LearnMessage::Open(unsolved.unwrap_or(Exercise { course, index: 0 })),
    };
    let class = if unsolved.is_none() { "button leaves complete" } else { "button leaves" };
    let note = lang.fill(
        text::SOLVED_AND_STARS,
        &[&solved.to_string(), &course.count().to_string(), &stars.to_string()],
    );
    view! { <SendButton class label=lang.say(course.title()) note sends /> }.into_any()
}
