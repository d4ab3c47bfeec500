//! What the buttons and the keys do in Learn.

use super::links::{self, LearnLink};
use super::school::{School, SchoolSheet, sitting, sitting_mut};
use super::sitting::{Sitting, SittingStage};
use super::task::Assignment;
use super::{judging, resuming};
use crate::input::Action;
use crate::learn::CourseStars;
use crate::learn::{Exercise, Learnt};
use crate::sound::Sound;
use crate::state::venue::{Door, Happening};
use crate::state::{Activity, AppState, Dialog, Request, guest};
use crate::text;

/// The code of Learn has come. It takes up the link that waits for it, if there is one.
pub struct EnterLearn;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnCommand {
    Open(Exercise),
    /// The first position that is unsolved.
    GoOn,
    Daily,
    Practise,
    OpenSheet(SchoolSheet),
    Start,
    Retry,
    /// In free play, hints.
    Show,
    Next,
    Back,
}

impl Request for EnterLearn {
    fn route(self, state: &mut AppState) {
        let Some((text, is_eager)) = guest::awaited(state, Door::Learn) else { return };
        let link = match LearnLink::read(&text) {
            Ok(link) => link,
            Err(fault) => {
                guest::turn_back(state);
                state.notices.explain(text::BAD_LINK, fault);
                return state.effects.extend(state.address.refuse_link(fault));
            }
        };
        let school =
            School { sitting: None, sheet: SchoolSheet::Lessons, has_hub_behind: true, now: state.now, hear };
        guest::enter(state, Box::new(school));
        follow_link(state, link);
        if is_eager && sitting(state).is_some() {
            LearnCommand::Start.route(state);
        }
    }
}

fn follow_link(state: &mut AppState, link: LearnLink) {
    let Activity::Visiting(stay) = &state.activity else { return };
    let review = if let Some(Dialog::Review(it)) = &stay.dialog_behind { Some(it) } else { None };
    let mistakes =
        review.and_then(|it| Assignment::of_review(it.review.as_ref()?, it.run.setup.mode(), it.is_own));
    let leads_back = review.is_some() || matches!(link, LearnLink::Puzzle(_));
    match link {
        LearnLink::Hub => return,
        LearnLink::Daily => LearnCommand::Daily.route(state),
        LearnLink::Practice if mistakes.is_some() => open(state, mistakes),
        LearnLink::Practice if let Some((task, first_try)) = resuming::load_practice(state) => {
            open(state, Some(task));
            sitting_mut(state).into_iter().for_each(|sitting| sitting.first_try = first_try);
            resuming::save_practice(state);
        }
        LearnLink::Practice => LearnCommand::Practise.route(state),
        LearnLink::Course(course, index) => {
            let named = index.and_then(|index| course.exercises().nth(index));
            let exercise = named.or_else(|| learnt(state).stars.first_unsolved(course));
            LearnCommand::Open(exercise.unwrap_or(Exercise { course, index: 0 })).route(state);
        }
        LearnLink::Puzzle(puzzle) => open(state, Some(Assignment::of_link(*puzzle))),
    }
    if let Some(school) = guest::find_mut::<School>(state).filter(|it| it.sitting.is_some()) {
        school.has_hub_behind = !leads_back;
    }
}

impl Request for LearnCommand {
    fn route(self, state: &mut AppState) {
        let (now, today, handling) = (state.now, state.host.today(), state.settings().handling());
        // Whatever else the page has heard, the player is here.
        state.visit.focused = true;
        let Some(school) = guest::find_mut::<School>(state) else { return };
        match (self, &mut school.sitting) {
            (LearnCommand::Open(exercise), _) => open(state, Assignment::of_exercise(exercise)),
            (LearnCommand::GoOn, _) => {
                learnt(state).stars.next().map_or(LearnCommand::Daily, LearnCommand::Open).route(state)
            }
            (LearnCommand::Daily, _) => open(state, Some(Assignment::of_day(today))),
            (LearnCommand::Practise, _) => match Assignment::of_due(learnt(state).practice.due(today)) {
                None => LearnCommand::OpenSheet(SchoolSheet::NoPractice).route(state),
                due => open(state, due),
            },
            (LearnCommand::OpenSheet(sheet), _) => {
                school.sheet = sheet;
                state.open_dialog(Dialog::Venue(sheet.title()));
            }
            (LearnCommand::Start, Some(sitting)) => {
                if matches!(sitting.stage, SittingStage::Offered | SittingStage::Paused) {
                    sitting.stage = SittingStage::Playing;
                    judging::follow(state);
                }
            }
            (LearnCommand::Retry, Some(sitting)) => {
                sitting.retry(handling, now);
                state.coaching.cancel_for_venue();
                state.controls.cancel_swipe();
                state.sound(Sound::Turn);
            }
            (LearnCommand::Show, Some(sitting)) if sitting.task.is_free_play() => {
                state.coaching.set_hinting(!state.coaching.is_hinting());
                LearnCommand::Start.route(state);
            }
            (LearnCommand::Show, Some(_)) => judging::show(state),
            (LearnCommand::Next, Some(sitting)) => match sitting.task.next() {
                None => LearnCommand::Back.route(state),
                next => open(state, next),
            },
            (LearnCommand::Back, Some(_)) if school.has_hub_behind => open(state, None),
            (LearnCommand::Back, _) => guest::leave(state),
            (_, None) => {}
        }
    }
}

fn learnt(state: &AppState) -> Learnt {
    Learnt::of(&state.profile().records)
}

/// `None` is the hub.
fn open(state: &mut AppState, task: Option<Assignment>) {
    let (handling, seed) = (state.settings().handling(), state.host.random());
    let mut sitting = task.map(|task| Sitting::new(task, handling, seed, state.now));
    sitting.iter_mut().for_each(|sitting| resuming::recall_help(state, sitting));
    resuming::forget_practice(state);
    state.close_dialog();
    state.coaching.start_afresh();
    state.controls.cancel_swipe();
    if let Some(school) = guest::find_mut::<School>(state) {
        school.sitting = sitting;
    }
    resuming::save_practice(state);
}

fn hear(state: &mut AppState, happening: Happening) {
    let now = state.now;
    let Some(school) = guest::find_mut::<School>(state) else { return };
    school.now = now;
    match (happening, &mut school.sitting) {
        (Happening::Time, Some(sitting)) => {
            sitting.advance(now);
            judging::follow(state);
        }
        (Happening::Act(action), Some(_)) => act(state, action),
        (Happening::Act(Action::Drop | Action::Pause | Action::Continue), None) => {
            LearnCommand::GoOn.route(state)
        }
        (Happening::Back, _) => LearnCommand::Back.route(state),
        (Happening::Answer(answer), _) => judging::hear_answer(state, answer),
        (Happening::Settled, _) => settle(state),
        (Happening::Leaving, _) => resuming::forget_practice(state),
        (Happening::Time | Happening::Act(_), None) => {}
    }
}

fn act(state: &mut AppState, action: Action) {
    let now = state.now;
    let Some(sitting) = sitting_mut(state) else { return };
    let is_waiting = matches!(sitting.stage, SittingStage::Offered | SittingStage::Paused);
    let is_main = matches!(action, Action::Drop | Action::Pause | Action::Continue);
    match (action, &sitting.stage) {
        (Action::Restart, _) => LearnCommand::Retry.route(state),
        (Action::Hint, _) => LearnCommand::Show.route(state),
        (Action::Quit, _) => LearnCommand::Back.route(state),
        (Action::Share, _) if sitting.task.can_be_shared() => {
            LearnCommand::OpenSheet(SchoolSheet::Share).route(state)
        }
        (Action::Rewind, SittingStage::Playing | SittingStage::Failed(_) | SittingStage::Judged(..)) => {
            sitting.rewind(now)
        }
        (Action::Pause, SittingStage::Playing) => {
            sitting.round.release_all();
            sitting.stage = SittingStage::Paused;
        }
        (_, SittingStage::Playing) => steer(state, action),
        _ if is_waiting && is_main => LearnCommand::Start.route(state),
        _ if is_waiting && action.button().is_some() => {
            LearnCommand::Start.route(state);
            steer(state, action);
        }
        (_, SittingStage::Judging(_) | SittingStage::Solving) => {}
        _ if !is_main => {}
        (Action::Drop, _) if now < sitting.quiet_at => {}
        _ if sitting.is_success() => LearnCommand::Next.route(state),
        _ => LearnCommand::Retry.route(state),
    }
}

/// A thumb's drag taps a side key once for each column, but is one press, as a key that is kept down is.
fn steer(state: &mut AppState, action: Action) {
    let is_dragging = action.is_sideways() && state.controls.is_swiping(state.activity.pieces_locked());
    let Some(inputs) = sitting(state).map(|it| guest::inputs_for(state, it.game(), action)) else { return };
    let Some(sitting) = sitting_mut(state).filter(|it| it.is_in_motion()) else { return };
    if std::mem::replace(&mut sitting.dragged, is_dragging.then_some(action)) == Some(action) && is_dragging {
        sitting.attempt.forgive_key();
    }
    inputs.into_iter().for_each(|input| sitting.round.apply(input));
    judging::follow(state);
}

fn settle(state: &mut AppState) {
    let (is_lost, now, handling) = (state.coaching.is_lost(), state.now, state.settings().handling());
    let is_swiping = state.controls.is_swiping(state.activity.pieces_locked());
    let is_away = state.dialog.is_some() || !state.visit.focused;
    let playing = sitting(state).filter(|it| matches!(it.stage, SittingStage::Playing));
    let releases = playing.map(|it| guest::releases(state, it.game()));
    let mut fragment = links::HUB.to_string();
    if let Some(sitting) = sitting_mut(state) {
        if let Some(releases) = releases {
            releases.into_iter().for_each(|input| sitting.round.apply(input));
            sitting.round.use_handling(handling);
            if is_away {
                sitting.stage = SittingStage::Paused;
            }
        }
        sitting.dragged.take_if(|_| !is_swiping);
        // A notice says why.
        if is_lost && matches!(sitting.stage, SittingStage::Judging(_) | SittingStage::Solving) {
            sitting.retry(handling, now);
            sitting.stage = SittingStage::Offered;
        }
        fragment.clone_from(&sitting.task.fragment);
    }
    resuming::note_help(state);
    guest::keep_fragment(state, &fragment);
}
