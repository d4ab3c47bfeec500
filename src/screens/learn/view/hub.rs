//! The hub: what to do next, and all that there is.

use leptos::prelude::*;
use profile::progress::Progress;

use super::SCREEN;
use crate::app::{Context, Page, Route};
use crate::screens::learn::content::{Course, CourseStars};
use crate::screens::learn::{Learn, LearnDialog, LearnMessage};
use crate::text::{self, Lang, Text};
use crate::widgets::SendButton;

#[derive(Clone, PartialEq)]
struct Standings {
    next: (Text, String),
    key: String,
    daily: String,
    due: usize,
    lessons: String,
    packs: String,
}

impl Standings {
    fn of(_: &Learn, context: &Context) -> Self {
        let (progress, lang, today) =
            (Progress::of(&context.profile().records), context.lang(), context.host.today());
        let is_new = Course::all().all(|course| progress.stars.total(course).0 == 0);
        let next = match progress.stars.next() {
            None => (text::TODAYS_PUZZLE, lang.say(text::ALL_SOLVED).into()),
            Some(it) if is_new => (text::FIRST_LESSON, lang.say(it.course.title()).into()),
            Some(it) => {
                let [number, count] = [it.index + 1, it.course.count()].map(|it| it.to_string());
                (text::GO_ON, lang.fill(text::NUMBERED, &[lang.say(it.course.title()), &number, &count]))
            }
        };
        let streak = if progress.daily.has(today) { text::DAILY_DONE } else { text::DAILY_OPEN };
        let (lessons, packs): (Vec<_>, _) = Course::all().partition(|it| matches!(it, Course::Lesson(_)));
        Self {
            next,
            key: context.start_key(),
            daily: lang.count(streak, progress.daily.streak(today)),
            due: progress.practice.count_due(today),
            lessons: solved_and_stars(&progress, &lessons, lang),
            packs: solved_and_stars(&progress, &packs, lang),
        }
    }
}

/// "3/4 · ★ 8"
pub fn solved_and_stars(progress: &Progress, courses: &[Course], lang: Lang) -> String {
    let sum =
        |figure: &dyn Fn(Course) -> usize| courses.iter().map(|&it| figure(it)).sum::<usize>().to_string();
    let (solved, stars) =
        (sum(&|it| progress.stars.total(it).0), sum(&|it| progress.stars.total(it).1 as usize));
    lang.fill(text::SOLVED_AND_STARS, &[&solved, &sum(&Course::count), &stars])
}

pub fn hub() -> AnyView {
    SCREEN.show(Standings::of, |lang, Standings { next, key, daily, due, lessons, packs }| {
        let tile = |class, label, note, sends: LearnMessage| {
            view! { <SendButton class label=lang.say(label) note sends /> }.into_any()
        };
        let way = |label, note: Text, sends: Route| {
            view! { <SendButton class="button leaves" label=lang.say(label) note=lang.say(note).into() sends /> }.into_any()
        };
        let practice = match due {
            0 => tile("button leaves tile practise", text::PRACTICE, lang.say(text::NONE_DUE).into(), LearnMessage::Practise),
            _ => tile("button leaves tile practise due", text::PRACTICE, lang.count(text::DUE, due as u64), LearnMessage::Practise),
        };
        view! {
            <div class="home hub">
                <h2>{lang.say(text::LEARN)}</h2>
                <div class="tray">
                    <SendButton
                        class="button main leaves"
                        label=lang.say(next.0)
                        note=next.1
                        key
                        sends=LearnMessage::GoOn
                    />
                </div>
                <div class="tray">
                    {tile("button leaves tile today", text::TODAYS_PUZZLE, daily, LearnMessage::Daily)}
                    {practice}
                </div>
                <div class="tray">
                    {tile(
                        "button leaves tile lessons",
                        text::LESSONS,
                        lessons,
                        LearnMessage::OpenDialog(LearnDialog::Lessons),
                    )}
                    {tile(
                        "button leaves tile packs",
                        text::PUZZLES,
                        packs,
                        LearnMessage::OpenDialog(LearnDialog::Packs),
                    )}
                </div>
                <div class="tray">
                    {way(text::COACH, text::WATCH_OR_RACE, Route::Menu(Page::Coach))}
                    {way(text::BOARD_EDITOR, text::DRAW_A_BOARD, Route::Link("#editor".into()))}
                    {tile("button leaves", text::GO_BACK, String::new(), LearnMessage::Back)}
                </div>
            </div>
        }
    })
}
