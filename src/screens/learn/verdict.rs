//! Verdicts and what they earn, and the solutions that Show plays.

use coach::Placement;
use coach::protocol::{Answer, MadeMove, PracticeVerdict, Question, Sealed};
use coach::puzzle::{PuzzleAnswer, PuzzleStatus};
use profile::DailyTask;
use profile::progress::{Progress, stars_for};

use super::attempt::{Attempt, AttemptStage, Reward};
use super::content::CourseStars;
use super::task::TaskOrigin;
use crate::app::game::QUIET_MS;
use crate::app::{Context, Cover};
use crate::sound::Sound;
use crate::text;

impl Attempt {
    /// After every input, and as time passes.
    pub(super) fn follow(&mut self, context: &mut Context) {
        let events = self.round.take_events(0);
        if context.cover != Some(Cover::Screen) {
            context.feel(events, self.game());
        }
        if !matches!(self.stage, AttemptStage::Playing) {
            return;
        }
        if let Some((deck, made)) = self.task.deck().zip(self.made_move()) {
            context.ask_coach(deck.question(made));
            return self.conclude(AttemptStage::Judging(made), context);
        }
        match self.tracker.follow(self.round.game()) {
            PuzzleStatus::Going => self.note_piece(),
            PuzzleStatus::Solved => {
                let reward = self.reward(context);
                self.conclude(AttemptStage::Solved(reward), context);
                context.sound(Sound::Won);
            }
            PuzzleStatus::Failed(miss) => {
                self.was_retried = true;
                self.conclude(AttemptStage::Failed(miss), context);
                context.sound(Sound::Danger);
            }
        }
    }

    pub(super) fn show_solution(&mut self, context: &mut Context) {
        context.cancel_question();
        let task = &self.task;
        let answer = task.deck().and_then(|deck| deck.current().answer);
        let line = answer.map(|(MadeMove { piece, spin, .. }, _)| vec![Placement { piece, spin }]);
        if let Some(line) = line.as_ref().or(task.line.as_ref()) {
            return self.demonstrate(
                task.puzzle.steps(line).map_or(PuzzleAnswer::GaveUp, PuzzleAnswer::Solution),
                context,
            );
        }
        let question = match task.deck() {
            Some(deck) => self.plain_drop().map(|made| deck.question(made)),
            None => Some(Question::Show(Sealed::new(&(task.puzzle.clone(), task.plan.clone())))),
        };
        let Some(question) = question else { return self.demonstrate(PuzzleAnswer::Impossible, context) };
        self.conclude(AttemptStage::Solving, context);
        context.ask_coach(question);
    }

    pub(super) fn hear_answer(&mut self, answer: &Answer, context: &mut Context) {
        match answer {
            Answer::Shown(answer) => self.demonstrate(answer.open().unwrap_or(PuzzleAnswer::GaveUp), context),
            Answer::Practised(verdict) if let Some(verdict) = verdict.open() => {
                self.hear_verdict(verdict, context)
            }
            _ => {}
        }
    }

    fn hear_verdict(
        &mut self,
        PracticeVerdict { objection, better, merit }: PracticeVerdict,
        context: &mut Context,
    ) {
        self.task.deck_mut().into_iter().for_each(|deck| deck.note_answer(better, merit));
        let AttemptStage::Judging(made) = self.stage else { return self.show_solution(context) };
        let is_good = objection.is_none();
        self.schedule(is_good, context);
        self.conclude(AttemptStage::Judged(made, objection), context);
        context.sound(if is_good { Sound::Won } else { Sound::Danger });
    }

    fn demonstrate(&mut self, answer: PuzzleAnswer, context: &mut Context) {
        match answer {
            PuzzleAnswer::Solution(steps) => {
                self.schedule(false, context);
                self.show(steps, context.now);
            }
            PuzzleAnswer::Impossible => self.conclude(AttemptStage::Stumped(text::NO_SOLUTION), context),
            PuzzleAnswer::GaveUp => self.conclude(AttemptStage::Stumped(text::NONE_FOUND), context),
        }
    }

    /// In practice only the first outcome counts, and a look at the answer is a miss.
    fn schedule(&mut self, is_good: bool, context: &mut Context) {
        let Some(deck) = self.task.deck_mut().filter(|_| self.first_try.is_none()) else { return };
        self.first_try = Some(is_good);
        deck.passed += u32::from(is_good);
        let (card, today) = (deck.is_own.then(|| deck.current().card.clone()), context.host.today());
        let was_due = !deck.current().is_of_review;
        self.save_practice(context);
        let Some(card) = card else { return };
        Progress::change(&mut context.store, |progress| match is_good {
            true => progress.practice.pass(&card.position, today),
            false => progress.practice.miss(&card, today),
        });
        if was_due && !context.profile().records.is_to_do(DailyTask::Practice, today) {
            context
                .store
                .change_records(&mut |records| records.note_done(DailyTask::Practice, (today, today)));
        }
    }

    fn reward(&self, context: &mut Context) -> Reward {
        let stars = stars_for(self.was_retried, self.was_shown);
        let mut reward = Reward { stars, course_stars: None, streak: None };
        self.note_solved(context);
        match self.task.origin {
            TaskOrigin::Exercise(exercise) => Progress::change(&mut context.store, |progress| {
                let was_open = progress.stars.of(exercise) == 0 || exercise.next().is_none();
                progress.stars.award(exercise, stars);
                let (solved, all_stars) = progress.stars.total(exercise.course);
                reward.course_stars = (was_open && solved == exercise.course.count()).then_some(all_stars);
            }),
            TaskOrigin::Daily(day) if !self.was_shown => {
                context.store.change_records(&mut |records| records.note_done(DailyTask::Puzzle, (day, day)));
                reward.streak = Some(context.profile().records.streak(day));
            }
            _ => {}
        }
        reward
    }

    fn conclude(&mut self, stage: AttemptStage, context: &mut Context) {
        context.controls.cancel_swipe();
        self.round.release_all();
        (self.stage, self.quiet_at) = (stage, context.now + QUIET_MS);
    }
}
