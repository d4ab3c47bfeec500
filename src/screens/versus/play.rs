//! A round of a match, while it is being played.

use engine::{Button, Input};
use replay::Recording;
use round::{Against, PageTime, Pause, Round, Seat, versus};

use super::{MatchResult, players, rounds};
use crate::app::game::{Beginning, GameInProgress, Restart};
use crate::app::{Claim, Context, Effect, Event, Press, Reload, Screen, ScreenKind, Status, Target, router};
use crate::input::{Action, EarlyPresses, Held, Holder, KeyPress, is_leading_in};
use crate::sound::Sound;
use crate::text::Text;

pub struct MatchRound {
    game: GameInProgress,
    /// These two are the second player's.
    held: Held,
    early: EarlyPresses,
}

/// A saved round, or the one after it if it is over.
pub fn resume(
    [own, other]: [Recording; 2],
    pause: Pause,
    beginning: Beginning,
    context: &mut Context,
) -> Target {
    let scorecard = own.run().scorecard();
    let mut round = match scorecard {
        Some(scorecard) => versus::round(own, other, scorecard),
        None => Round::new(Seat::of_player(own), Against::Nobody),
    };
    if round.is_match() && round.is_over() {
        round = rounds::after(&round, context);
    }
    round.pause(pause);
    if round.is_match() { MatchRound::new(round, beginning).into() } else { router::play(round, beginning) }
}

impl MatchRound {
    pub fn new(round: Round, beginning: Beginning) -> Self {
        Self {
            game: GameInProgress::new(round, beginning),
            held: Held::default(),
            early: EarlyPresses::default(),
        }
    }

    pub fn has_second_player(&self) -> bool {
        self.game.round.has_second_player()
    }

    fn settle(&mut self, context: &mut Context) {
        let has_lost_pad = players::free_seats_of_lost_pads(context);
        let has_lost_rival = match self.has_second_player() {
            true => has_lost_pad,
            false => context.coach.is_lost() && self.game.round.is_running(),
        };
        if has_lost_rival {
            self.game.pause(Pause::ByPlayer, context);
        }
        if self.has_second_player() {
            self.follow_second_player(context);
        }
        // The round before stands for the match on the list until this one has a piece.
        let round = &self.game.round;
        let earlier =
            round.run().scorecard().and_then(|it| it.earlier).filter(|_| round.game().tally().pieces > 0);
        if let Some(id) = earlier.filter(|&id| context.profile().games.get(id).is_some()) {
            context.store.remove_game(id);
        }
    }

    fn follow_second_player(&mut self, context: &mut Context) {
        let round = &mut self.game.round;
        if round.is_running() {
            self.early
                .take_due(round.seats()[1].game())
                .for_each(|button| round.apply_at(1, Input::Press(button)));
        }
        let (events, lock) = (round.take_events(1), round.seats()[1].game().last_lock());
        context.sound(match lock.filter(|_| events.locked) {
            Some(lock) if lock.clear.rows > 0 => Sound::Clear(lock.clear.rows),
            Some(_) => Sound::Drop,
            None if events.turned => Sound::Turn,
            None if events.moved => Sound::Move,
            None => return,
        });
        if events.locked {
            context.effect(Effect::SaveSoon);
        }
    }

    fn press_for_second(&mut self, holder: &Holder, action: Action, context: &mut Context) {
        self.release_for_second(holder);
        let (round, Some(button)) = (&self.game.round, action.button()) else { return };
        let is_running = round.is_running();
        let is_early = if is_running {
            is_leading_in(round.seats()[1].game())
        } else {
            self.game.is_under_way(context.now)
        };
        if !is_running {
            self.game.resume(context);
        }
        if is_early && self.early.keep(button) || !is_running {
            return;
        }
        let round = &mut self.game.round;
        if button != Button::HardDrop || !context.is_drop_too_soon(round.seats()[1].game()) {
            round.apply_at(1, Input::SetHandling(context.settings().seat_handling(1)));
            round.apply_at(1, Input::Press(button));
            self.held.press(holder.clone(), action);
        }
    }

    fn release_for_second(&mut self, holder: &Holder) {
        if let Some(button) = self.held.release(holder).and_then(Action::button) {
            self.game.round.apply_at(1, Input::Release(button));
        }
    }

    fn restart(&mut self, context: &mut Context) {
        match self.game.restart(context) {
            Some(Restart::Left(finished)) => context.open(MatchResult(finished)),
            Some(Restart::Again(last)) => {
                let round = rounds::after(&last, context);
                context.open(Self::new(round, Beginning::New));
            }
            None => {}
        }
    }
}

impl Screen for MatchRound {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Game
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Action(Action::Restart) => return self.restart(context),
            Event::Lifted(holder) => self.release_for_second(holder),
            Event::ReleasedAll => self.held.clear(),
            Event::Settled if !self.game.round.is_over() => self.settle(context),
            _ => {}
        }
        if let Some(finished) = self.game.handle(event, context) {
            context.open(MatchResult(finished));
        }
    }

    fn back(&mut self, context: &mut Context) {
        self.game.back(context);
    }

    fn back_steps(&self) -> u32 {
        self.game.back_steps()
    }

    fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.game.deadline(now)
    }

    fn reload(&self) -> Reload {
        self.game.reload()
    }

    fn takes_key(&self, press: &KeyPress, context: &Context) -> bool {
        let is_plain = !(press.ctrl || press.alt || press.meta);
        self.has_second_player() && is_plain && players::seat_of_key(&press.control(), context).is_some()
    }

    fn claim(&mut self, press: Press, context: &mut Context) -> Claim {
        if !self.has_second_player() {
            return Claim::Free;
        }
        let is_running = self.game.round.is_running();
        let seated = match *press.holder {
            Holder::Pad { slot, .. } if !is_running && players::take_seat(slot, true, context) => {
                return Claim::Taken;
            }
            // Outside play a pad works the page.
            Holder::Pad { .. } if !self.takes_pad(context.now) => return Claim::Free,
            Holder::Pad { slot, .. } => players::seat_of_pad(slot, press.control, context),
            _ => players::seat_of_key(press.control, context),
        };
        match seated {
            Some(_) if press.key.is_some_and(|key| key.is_repeat) => {}
            Some((0, action)) => return Claim::As(action),
            Some((_, action)) => self.press_for_second(press.holder, action, context),
            // The play keys of a game alone would move the first player's piece, and a slip onto Restart
            // would end the match for both.
            None => {
                let action =
                    context.settings().bindings.action(press.control, press.key.and_then(|it| it.typed));
                if !(is_running && action.is_some_and(|it| it.button().is_some() || it == Action::Restart)) {
                    return Claim::Free;
                }
            }
        }
        Claim::Taken
    }

    fn takes_pad(&self, now: PageTime) -> bool {
        self.game.is_under_way(now)
    }

    /// Two players' keys stand beside their fields instead.
    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        self.game.meaning(action).filter(|_| !self.has_second_player() || action.button().is_none())
    }

    fn hides_key(&self, action: Action, context: &Context) -> bool {
        self.has_second_player() && (action != Action::Pause || players::has_taken_key_of(action, context))
    }

    fn status(&self, _: PageTime) -> Status {
        self.game.status()
    }

    fn round(&self) -> Option<&Round> {
        Some(&self.game.round)
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        Some(&mut self.game.round)
    }
}
