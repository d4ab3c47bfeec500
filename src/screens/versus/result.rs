//! The result of a round, and of its match.

use replay::{BotLevel, Scorecard};
use round::{PageTime, Round, versus};

use super::{MatchRound, players, rounds};
use crate::app::game::{Beginning, Finished};
use crate::app::{
    Claim, Context, Event, Message, Press, Reload, Screen, ScreenKind, Status, meaning_before_start,
};
use crate::input::Action;
use crate::text::Text;
use crate::widgets::Picture;

pub struct MatchResult(pub Finished);

/// After a match against the coach was won.
#[derive(Clone, Copy)]
pub struct PlayNextBotLevel;

impl Message for PlayNextBotLevel {
    type Screen = MatchResult;

    fn apply(self, MatchResult(finished): &mut MatchResult, context: &mut Context) {
        let run = finished.round.run();
        if let Some(Scorecard { bot_level: Some(bot_level), first_to, .. }) = run.scorecard() {
            let next = BotLevel::nearest(i64::from(bot_level.get()) + 1);
            let round = rounds::first(run.setup.rule_set(), Scorecard::new(Some(next), first_to), context);
            context.open(MatchRound::new(round, Beginning::New));
        }
    }
}

impl MatchResult {
    fn climb_ladder(&self, context: &mut Context) {
        let (round, rule_set) = (&self.0.round, self.0.round.run().setup.rule_set());
        let won = versus::standing(round.seats())
            .filter(|it| it.winner() == Some(0) && round.run().marks.is_unaided());
        if let Some(bot_level) =
            won.and_then(|it| it.bot_level).filter(|&it| !context.profile().records.has_beaten(rule_set, it))
        {
            context.store.change_records(&mut |records| records.add_beaten(rule_set, bot_level));
            let next = context.profile().records.next_bot_level(rule_set).unwrap_or(bot_level);
            context.change_settings(|settings| settings.bot_level = next);
        }
    }
}

impl Screen for MatchResult {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Result
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => self.climb_ladder(context),
            Event::Settled => drop(players::free_seats_of_lost_pads(context)),
            _ => {}
        }
        if self.0.handle(event, context) {
            let round = rounds::after(&self.0.round, context);
            context.open(MatchRound::new(round, Beginning::New));
        }
    }

    fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.0.deadline(now)
    }

    fn reload(&self) -> Reload {
        Reload::Hidden
    }

    fn claim(&mut self, press: Press, context: &mut Context) -> Claim {
        match self.0.round.has_second_player() {
            false => Claim::Free,
            true if self.is_guarded(context.now)
                && players::seat_of_key(press.control, context).is_some() =>
            {
                self.handle(Event::StrayPress, context);
                Claim::Taken
            }
            true => players::claim_between_rounds(press, context),
        }
    }

    fn is_guarded(&self, now: PageTime) -> bool {
        self.0.is_guarded(now)
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        meaning_before_start(action)
    }

    fn hides_key(&self, action: Action, context: &Context) -> bool {
        self.0.round.has_second_player() && players::has_taken_key_of(action, context)
    }

    fn status(&self, now: PageTime) -> Status {
        self.0.status(now)
    }

    fn round(&self) -> Option<&Round> {
        Some(&self.0.round)
    }

    fn picture(&self, context: &Context) -> Option<Picture> {
        Some(self.0.picture(context.now))
    }
}
