//! Which of a room's pages is up, and what follows when a round begins or ends.

use engine::End;
use netplay::{RoomStatus, RoundState, Standing};
use profile::store::GameToSave;
use round::{Curtain, PageTime, Round};

use super::{Online, RoomDialog};
use crate::app::game::QUIET_MS;
use crate::app::{Context, Cover};
use crate::sound::Sound;

/// A thumb or a pad that is still playing must not work the card of a round that has stopped.
const SURPRISE_MS: PageTime = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RoomStage {
    /// There is no room to show, only a word on why.
    Unavailable,
    WaitingRoom,
    /// The player's own game, or a battle of two that they watch.
    OnField,
    Curtain,
    /// Any other round that they watch.
    Stands,
    Result,
}

/// How things stood after the last request. The console asks too often to work it out each time.
#[derive(Clone, Copy)]
pub(super) struct RoomSoFar {
    pub now: PageTime,
    pub status: RoomStatus,
    pub stage: RoomStage,
    pub terms: Option<u16>,
    pub deadline: Option<PageTime>,
    /// The seed of the round that was under way.
    under_way: Option<u32>,
    members: usize,
}

/// A round that is over, as this page shows it.
pub(super) struct EndedRound {
    pub state: RoundState,
    pub standings: Vec<Standing>,
    /// A watcher has none, unless it was a battle of two.
    pub round: Option<Round>,
    /// That round can be watched, reviewed and shared.
    pub has_replay: bool,
    /// The player has seen it end, and has not been elsewhere since.
    pub is_news: bool,
}

impl RoomSoFar {
    pub fn new(now: PageTime) -> Self {
        let (status, stage) = (RoomStatus::Connecting, RoomStage::Unavailable);
        Self { now, status, stage, terms: None, deadline: Some(now), under_way: None, members: 0 }
    }
}

impl EndedRound {
    pub fn own(&self) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.name.is_own)
    }

    /// A watcher is glad for whoever has won.
    pub fn is_happy(&self) -> bool {
        self.state.winner().is_some_and(|winner| self.own().is_none_or(|own| own.player == winner))
    }
}

impl Online {
    /// After every request, once the room has heard of it.
    pub(super) fn follow_room(&mut self, context: &mut Context) {
        let (now, before, status) = (context.now, self.seen, self.room.status());
        let under_way = self.room.round_state().filter(|round| !round.is_over()).map(|round| round.seed);
        if under_way.is_some() && under_way != before.under_way {
            self.begin_round(context);
        }
        if under_way.is_none() && status == RoomStatus::Lobby {
            self.follow_result(context);
        }
        if before.stage == RoomStage::OnField && !self.is_on_field(status) {
            self.leave_field(context);
        }
        match status {
            _ if self.room.is_paused() => self.quiet_at = now,
            RoomStatus::Stopped(_) if before.status == RoomStatus::Playing => {
                self.quiet_at = now + SURPRISE_MS
            }
            RoomStatus::Countdown { .. } | RoomStatus::Playing => self.quiet_at = now,
            _ => {}
        }
        // A race is the player's own game, whatever the others go on to do.
        if self.room.round_state().is_some_and(|round| round.is_over() || !round.settings.is_battle()) {
            self.record(context);
        }
        let members = self.room.state().map_or(0, |state| state.members.len());
        if members > before.members && before.members > 0 && under_way.is_none() {
            context.notices.withdraw_those_of_dialog();
            context.sound(Sound::Hold);
        }
        self.dialog = self.dialog.filter(|&dialog| self.still_applies(dialog));

        let (stage, terms) = (self.stage(status, now), self.room.state().map(|state| state.terms));
        self.seen = RoomSoFar { now, status, stage, terms, deadline: None, under_way, members };
    }

    pub(super) fn next_deadline(&self, now: PageTime) -> Option<PageTime> {
        let deadlines = [
            self.room.next_deadline(),
            self.connection.next_deadline(),
            self.curtain.and_then(|curtain| curtain.next_deadline(now)),
            Some(self.quiet_at).filter(|&at| at > now),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Enters the player's part in the round in the records, once it can be kept.
    pub(super) fn record(&mut self, context: &mut Context) {
        let seed = self.room.round_state().map(|round| round.seed);
        let is_due = self.recorded != seed && !self.is_watching() && !self.room.is_in_play();
        let Some(round) = is_due.then(|| self.room.finished_round()).flatten() else { return };
        self.recorded = seed;
        // The id follows from the host's seed, so it must never stand in for a game that is kept here.
        let (id, profile) = (round.run().id, context.profile());
        if profile.records.entry(id).is_none() && profile.games.get(id).is_none() {
            context.store.enter_whole(GameToSave::of(&round, context.host.unix_ms()));
        }
    }

    fn stage(&self, status: RoomStatus, now: PageTime) -> RoomStage {
        match status {
            _ if self.connection.has_given_up() => RoomStage::Unavailable,
            RoomStatus::Lobby | RoomStatus::Watching => match () {
                () if self.curtain.is_some_and(|curtain| !curtain.is_gone(now)) => RoomStage::Curtain,
                () if self.shows_room => RoomStage::WaitingRoom,
                () if self.ended.is_some() => RoomStage::Result,
                () if status == RoomStatus::Lobby => RoomStage::WaitingRoom,
                () if self.has_crowd() => RoomStage::Stands,
                () => RoomStage::OnField,
            },
            _ if self.is_on_field(status) => RoomStage::OnField,
            _ => RoomStage::Unavailable,
        }
    }

    fn is_on_field(&self, status: RoomStatus) -> bool {
        match status {
            RoomStatus::Countdown { .. }
            | RoomStatus::Playing
            | RoomStatus::Stopped(_)
            | RoomStatus::Deciding => true,
            RoomStatus::Watching => !self.has_crowd(),
            _ => false,
        }
    }

    fn begin_round(&mut self, context: &mut Context) {
        let seed = self.room.round_state().map(|round| round.seed);
        let is_left_out = self.is_watching();
        self.ended.take_if(|ended| !(is_left_out && ended.own().is_some()) || Some(ended.state.seed) == seed);
        // Somebody who has left their result for the room has left it for good.
        self.ended.take_if(|_| self.shows_room);
        (self.curtain, self.shows_room) = (None, false);
        self.dialog.take_if(|dialog| *dialog == RoomDialog::QrCode);
        context.notices.withdraw_those_of_dialog();
    }

    fn leave_field(&mut self, context: &mut Context) {
        // The result's own sound comes when the others have finished too.
        if let Some(round) = self.room.round().filter(|_| self.room.status() == RoomStatus::Watching) {
            context.sound(if round.game().end() == Some(End::Goal) { Sound::Won } else { Sound::Over });
        }
        let has_result = self.room.round_state().is_some_and(|round| !round.is_void);
        let rows = self.room.round().filter(|_| has_result).map(|round| round.game().rules().visible_rows);
        (self.curtain, self.quiet_at) =
            (rows.map(|rows| Curtain::new(context.now, rows)), context.now + QUIET_MS);
        self.early = Default::default();
    }

    /// A round that was called off may still get its result, and the logs and names may still be on their way.
    fn follow_result(&mut self, context: &mut Context) {
        let Some(state) = self.room.round_state().cloned() else { return };
        let has_seen_it_end = self.seen.under_way == Some(state.seed);
        let is_new = self.ended.as_ref().is_none_or(|ended| ended.state.seed != state.seed);
        if is_new {
            // Neither a round from before the player came, nor one that they did not look at.
            if self.is_watching() && (!has_seen_it_end || self.ended.is_some()) {
                return;
            }
            self.shows_room = false;
            self.storage.is_due = true;
            let (standings, round, has_replay) = Default::default();
            self.ended = Some(EndedRound {
                state: state.clone(),
                standings,
                round,
                has_replay,
                is_news: has_seen_it_end,
            });
        }
        let Some(ended) = &mut self.ended else { return };
        if self.has_frame && !is_new && ended.state == state {
            return;
        }
        ended.standings = self.room.standings();
        ended.is_news &= !self.shows_room && context.cover != Some(Cover::Screen);
        if is_new || ended.state != state || !ended.has_replay {
            let finished = self.room.finished_round();
            let has_boards = state.is_duel() || self.room.own_player().is_some();
            ended.has_replay = finished.is_some();
            ended.round =
                finished.or(ended.round.take()).or_else(|| self.room.copy_of_round().filter(|_| has_boards));
            ended.state = state;
        }
        if is_new && has_seen_it_end && !ended.state.is_void {
            context.sound(if ended.is_happy() { Sound::Won } else { Sound::Over });
        }
    }

    fn still_applies(&self, dialog: RoomDialog) -> bool {
        match dialog {
            RoomDialog::QrCode | RoomDialog::Leaving => true,
            RoomDialog::Member(_) => self.room.is_host(),
            RoomDialog::EndingRound => self.room.is_host() && self.room.is_under_way(),
        }
    }
}
