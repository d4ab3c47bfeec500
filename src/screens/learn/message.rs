//! What the buttons and the keys do in Learn.

use profile::progress::Learnt;

use super::attempt::{Sitting, SittingStage};
use super::content::{CourseStars, Exercise};
use super::task::Assignment;
use super::{Learn, LearnDialog};
use crate::app::{Context, Message};
use crate::input::Action;
use crate::sound::Sound;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnMessage {
    Open(Exercise),
    /// The first position that is unsolved.
    GoOn,
    Daily,
    Practise,
    OpenDialog(LearnDialog),
    Start,
    Retry,
    /// In free play, hints.
    Show,
    Next,
    Back,
}

impl Message for LearnMessage {
    type Screen = Learn;

    fn apply(self, learn: &mut Learn, context: &mut Context) {
        // Whatever else the page has heard, the player is here.
        context.visit.focused = true;
        learn.update(self, context);
    }
}

impl Learn {
    pub(super) fn update(&mut self, message: LearnMessage, context: &mut Context) {
        let (today, learnt) = (context.host.today(), || Learnt::of(&context.profile().records));
        match (message, &mut self.sitting) {
            (LearnMessage::Open(exercise), _) => self.open(Assignment::of_exercise(exercise), context),
            (LearnMessage::GoOn, _) => {
                self.update(learnt().stars.next().map_or(LearnMessage::Daily, LearnMessage::Open), context)
            }
            (LearnMessage::Daily, _) => self.open(Some(Assignment::of_day(today)), context),
            (LearnMessage::Practise, _) => match Assignment::of_due(learnt().practice.due(today)) {
                None => self.dialog = Some(LearnDialog::NoPractice),
                due => self.open(due, context),
            },
            (LearnMessage::OpenDialog(dialog), _) => self.dialog = Some(dialog),
            (LearnMessage::Start, Some(sitting)) => sitting.start(context),
            (LearnMessage::Retry, Some(sitting)) => {
                sitting.retry(context.settings().handling(), context.now);
                context.cancel_question();
                context.controls.cancel_swipe();
                context.sound(Sound::Turn);
            }
            (LearnMessage::Show, Some(sitting)) if sitting.task.is_free_play() => {
                context.coach.set_hinting(!context.coach.is_hinting());
                sitting.start(context);
            }
            (LearnMessage::Show, Some(sitting)) => sitting.show_solution(context),
            (LearnMessage::Next, Some(sitting)) => match sitting.task.next() {
                None => self.update(LearnMessage::Back, context),
                next => self.open(next, context),
            },
            (LearnMessage::Back, Some(_)) if self.has_hub_behind => self.open(None, context),
            (LearnMessage::Back, _) => context.close(),
            (_, None) => {}
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let is_main = matches!(action, Action::Drop | Action::Pause | Action::Continue);
        let Some(sitting) = &mut self.sitting else {
            return is_main.then(|| self.update(LearnMessage::GoOn, context)).unwrap_or(());
        };
        let message = match (action, &sitting.stage) {
            (Action::Restart, _) => LearnMessage::Retry,
            (Action::Hint, _) => LearnMessage::Show,
            (Action::Quit, _) => LearnMessage::Back,
            (Action::Share, _) if sitting.task.can_be_shared() => {
                LearnMessage::OpenDialog(LearnDialog::Share)
            }
            (Action::Rewind, SittingStage::Playing | SittingStage::Failed(_) | SittingStage::Judged(..)) => {
                return sitting.rewind(context.now);
            }
            (Action::Pause, SittingStage::Playing) => return sitting.pause(),
            (_, SittingStage::Playing) => return sitting.steer(action, context),
            _ if sitting.is_waiting() && is_main => LearnMessage::Start,
            _ if sitting.is_waiting() && action.button().is_some() => {
                sitting.start(context);
                return sitting.steer(action, context);
            }
            _ if sitting.awaits_coach() || !is_main => return,
            (Action::Drop, _) if context.now < sitting.quiet_at => return,
            _ if sitting.is_success() => LearnMessage::Next,
            _ => LearnMessage::Retry,
        };
        self.update(message, context);
    }

    /// `None` is the hub.
    fn open(&mut self, task: Option<Assignment>, context: &mut Context) {
        self.sitting.iter().for_each(|sitting| sitting.forget_practice(context));
        (self.sitting, self.dialog) = (task.map(|task| Sitting::new(task, context)), None);
        self.sitting.iter().for_each(|sitting| sitting.save_practice(context));
        context.cancel_question();
        context.coach.start_afresh();
        context.controls.cancel_swipe();
    }
}

impl Sitting {
    /// After every request.
    pub(super) fn settle(&mut self, has_dialog: bool, context: &mut Context) {
        if matches!(self.stage, SittingStage::Playing) {
            context.releases(self.game()).into_iter().for_each(|input| self.round.apply(input));
            self.round.use_handling(context.settings().handling());
            if has_dialog || context.cover.is_some() || !context.visit.focused {
                self.pause();
            }
        }
        let is_swiping = context.controls.is_swiping(self.game().tally().pieces);
        self.dragged.take_if(|_| !is_swiping);
        self.note_help(context);
    }

    fn start(&mut self, context: &mut Context) {
        if self.is_waiting() {
            self.stage = SittingStage::Playing;
            self.follow(context);
        }
    }

    fn pause(&mut self) {
        self.round.release_all();
        self.stage = SittingStage::Paused;
    }

    /// A thumb's drag taps a side key once for each column, but is one press, as a key that is kept down is.
    fn steer(&mut self, action: Action, context: &mut Context) {
        if !self.is_in_motion() {
            return;
        }
        let is_dragging = action.is_sideways() && context.controls.is_swiping(self.game().tally().pieces);
        if std::mem::replace(&mut self.dragged, is_dragging.then_some(action)) == Some(action) && is_dragging
        {
            self.attempt.forgive_key();
        }
        context.inputs_for(self.game(), action).into_iter().for_each(|input| self.round.apply(input));
        self.follow(context);
    }
}
