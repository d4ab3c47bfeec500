//! Verdicts and what they earn, and the solutions that Show plays.

use super::resuming;
use super::school::{sitting, sitting_mut};
use super::sitting::{Reward, SittingStage};
use super::task::TaskOrigin;
use crate::learn::CourseStars;
use crate::learn::{Learnt, stars_for};
use crate::sound::Sound;
use crate::state::finished::QUIET_MS;
use crate::state::{AppState, guest};
use crate::text::school as words;
use coach::Placement;
use coach::protocol::{Answer, MadeMove, PracticeVerdict, Question, Sealed};
use coach::puzzle::{PuzzleAnswer, PuzzleStatus};

/// After every input, and as time passes.
pub fn follow(state: &mut AppState) {
    let Some(events) = sitting_mut(state).map(|it| it.round.take_events(0)) else { return };
    guest::feel(state, events);
    let Some(sitting) = sitting_mut(state).filter(|it| matches!(it.stage, SittingStage::Playing)) else {
        return;
    };
    if let Some((drill, made)) = sitting.task.drill().zip(sitting.made_move()) {
        let question = drill.question(made);
        conclude(state, SittingStage::Judging(made));
        return state.coaching.ask_for_venue(question);
    }
    match sitting.attempt.follow(sitting.round.game()) {
        PuzzleStatus::Going => sitting.note_piece(),
        PuzzleStatus::Solved => {
            let stars = stars_for(sitting.was_retried, sitting.was_shown);
            let reward = reward(state, stars);
            conclude(state, SittingStage::Solved(reward));
            state.sound(Sound::Won);
        }
        PuzzleStatus::Failed(miss) => {
            sitting.was_retried = true;
            conclude(state, SittingStage::Failed(miss));
            state.sound(Sound::Danger);
        }
    }
}

pub fn show(state: &mut AppState) {
    state.coaching.cancel_for_venue();
    let Some(sitting) = sitting_mut(state) else { return };
    let task = &sitting.task;
    let answer = task.drill().and_then(|drill| drill.current().answer);
    let line = answer.map(|(MadeMove { piece, spin, .. }, _)| vec![Placement { piece, spin }]);
    if let Some(line) = line.as_ref().or(task.line.as_ref()) {
        let answer = task.puzzle.steps(line).map_or(PuzzleAnswer::GaveUp, PuzzleAnswer::Solution);
        return demonstrate(state, answer);
    }
    let question = match task.drill() {
        Some(drill) => sitting.plain_drop().map(|made| drill.question(made)),
        None => Some(Question::Show(Sealed::new(&(task.puzzle.clone(), task.plan.clone())))),
    };
    let Some(question) = question else { return demonstrate(state, PuzzleAnswer::Impossible) };
    conclude(state, SittingStage::Solving);
    state.coaching.ask_for_venue(question);
}

pub fn hear_answer(state: &mut AppState, answer: &Answer) {
    match answer {
        Answer::Shown(answer) => demonstrate(state, answer.open().unwrap_or(PuzzleAnswer::GaveUp)),
        Answer::Practised(verdict) => verdict.open().into_iter().for_each(|it| hear_verdict(state, it)),
        _ => {}
    }
}

fn hear_verdict(state: &mut AppState, PracticeVerdict { objection, better, merit }: PracticeVerdict) {
    let Some(sitting) = sitting_mut(state) else { return };
    sitting.task.drill_mut().into_iter().for_each(|drill| drill.note_answer(better, merit));
    let SittingStage::Judging(made) = sitting.stage else { return show(state) };
    let is_good = objection.is_none();
    schedule(state, is_good);
    conclude(state, SittingStage::Judged(made, objection));
    state.sound(if is_good { Sound::Won } else { Sound::Danger });
}

fn demonstrate(state: &mut AppState, answer: PuzzleAnswer) {
    let now = state.now;
    match answer {
        PuzzleAnswer::Solution(steps) => {
            schedule(state, false);
            sitting_mut(state).into_iter().for_each(|it| it.show(steps.clone(), now));
        }
        PuzzleAnswer::Impossible => conclude(state, SittingStage::Stumped(words::NO_SOLUTION)),
        PuzzleAnswer::GaveUp => conclude(state, SittingStage::Stumped(words::NONE_FOUND)),
    }
}

/// In practice only the first outcome counts, and a look at the answer is a miss.
fn schedule(state: &mut AppState, is_good: bool) {
    let today = state.host.today();
    let Some(sitting) = sitting_mut(state).filter(|it| it.first_try.is_none()) else { return };
    let Some(drill) = sitting.task.drill_mut() else { return };
    sitting.first_try = Some(is_good);
    drill.passed += u32::from(is_good);
    let card = drill.is_own.then(|| drill.current().card.clone());
    resuming::save_practice(state);
    let Some(card) = card else { return };
    Learnt::change(&mut state.store, |learnt| match is_good {
        true => learnt.practice.pass(&card.sketch, today),
        false => learnt.practice.miss(&card, today),
    });
}

fn reward(state: &mut AppState, stars: u8) -> Reward {
    let mut reward = Reward { stars, course_stars: None, streak: None };
    resuming::note_solved(state);
    let was_shown = sitting(state).is_some_and(|it| it.was_shown);
    match sitting(state).map(|it| &it.task.origin) {
        Some(&TaskOrigin::Exercise(exercise)) => Learnt::change(&mut state.store, |learnt| {
            let was_open = learnt.stars.of(exercise) == 0 || exercise.next().is_none();
            learnt.stars.award(exercise, stars);
            let (solved, all_stars) = learnt.stars.total(exercise.course);
            reward.course_stars = (was_open && solved == exercise.course.count()).then_some(all_stars);
        }),
        Some(&TaskOrigin::Daily(day)) if !was_shown => Learnt::change(&mut state.store, |learnt| {
            learnt.daily.add(day);
            reward.streak = Some(learnt.daily.streak(day));
        }),
        _ => {}
    }
    reward
}

fn conclude(state: &mut AppState, stage: SittingStage) {
    let quiet_at = state.now + QUIET_MS;
    state.controls.cancel_swipe();
    if let Some(sitting) = sitting_mut(state) {
        sitting.round.release_all();
        (sitting.stage, sitting.quiet_at) = (stage, quiet_at);
    }
}
