//! Why a game stands still, whose doing that is, and what the others may then do.

use round::PageTime;

use super::{Presence, Room};

/// In a battle of two, the player who has waited this long may claim the round or make it void.
pub const CLAIM_MS: PageTime = 60_000;
/// In any other round, a player has this long to come back.
pub const GRACE_MS: PageTime = 15_000;
/// In a battle of two, a player who has not been heard for this long is waited for.
const SILENT_MS: PageTime = 2000;
/// A player who says nothing is wrong, and yet leaves the other waiting for this long, is as good as silent.
const STUCK_MS: PageTime = 5000;
/// An echo this long after a player's last frame shows that the trouble is at their end.
const PROOF_MS: PageTime = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// This page's own connection.
    OwnLine,
    Paused(usize),
    Hidden(usize),
    Silent(usize),
}

/// How long a player's game has stood still, in line time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    pub moved_at: PageTime,
    /// Since when the player has held it up.
    pub stopped_since: Option<PageTime>,
    /// How far it had got by then.
    pub held: (u32, engine::Ms),
}

impl Room {
    /// What holds up the game on the field. Only in a battle of two can that be another player.
    pub fn stop(&self) -> Option<Stop> {
        let round = self.round_state().filter(|round| !round.is_over())?;
        // A race needs nothing from the others, so it goes on, and is reported when the line is back.
        if self.is_line_down() && round.settings.is_battle() {
            return Some(Stop::OwnLine);
        }
        let own = self.own_player().and_then(|own| self.stop_by(own));
        let stop =
            own.or_else(|| (0..2).filter(|_| round.is_duel()).find_map(|player| self.stop_by(player)))?;
        let is_proven = |player| {
            let peer = self.stamp_of(player).and_then(|stamp| self.peers.get(&stamp));
            peer.is_none_or(|peer| {
                self.now - peer.heard_at < SILENT_MS || self.line.echo_at > peer.heard_at + PROOF_MS
            })
        };
        Some(if matches!(stop, Stop::Silent(player) if !is_proven(player)) { Stop::OwnLine } else { stop })
    }

    /// By this player.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether this member plays in the round, and has not finished.
    pub fn is_in_play(&self) -> bool {
        self.is_under_way() && self.own_player().is_some_and(|own| self.is_going(own))
    }

    /// In a battle of two that the other player holds up: how long until this one may claim it.
    pub fn claim_in(&self) -> Option<PageTime> {
        let waited =
            self.stopped_for(self.opponent()?).filter(|_| !self.is_line_down() && !self.is_out_of_touch)?;
        Some(CLAIM_MS.saturating_sub(waited))
    }

    /// In any other round, while this player holds up their own game: how long until they are out.
    pub fn out_in(&self) -> Option<PageTime> {
        let own = self
            .own_player()
            .filter(|_| self.is_in_play() && self.opponent().is_none() && !self.is_line_down())?;
        let grace = if self.round_state()?.is_duel() { CLAIM_MS } else { GRACE_MS };
        Some(grace.saturating_sub(self.stopped_for(own)?))
    }

    /// Whether the other player stopped a battle of two first, so that leaving it is no loss.
    pub fn may_leave_freely(&self) -> bool {
        let since = |player: Option<usize>| {
            let player = player.filter(|&player| self.stop_by(player).is_some())?;
            self.round.as_ref()?.watches[player].stopped_since
        };
        !self.is_line_down()
            && since(self.opponent())
                .is_some_and(|other| since(self.own_player()).is_none_or(|own| other < own))
    }

    pub(super) fn may_claim(&self) -> bool {
        self.claim_in() == Some(0)
    }

    /// Whether a player's game has neither ended nor been declared over.
    pub(super) fn is_going(&self, player: usize) -> bool {
        let (Some(state), Some(round)) = (self.round_state(), &self.round) else { return false };
        state.players[player].finish.is_none() && round.ending_of(player).is_none()
    }

    /// Those whose logs have more to tell.
    pub(super) fn unsettled_players(&self) -> impl Iterator<Item = usize> {
        let count = self.round.as_ref().map_or(0, |round| round.ledgers.len());
        (0..count).filter(|&player| self.round.as_ref().is_some_and(|it| it.ending_of(player).is_none()))
    }

    pub(super) fn stopped_for(&self, player: usize) -> Option<PageTime> {
        self.stop_by(player)?;
        Some(self.line.since(self.round.as_ref()?.watches[player].stopped_since?))
    }

    pub(super) fn watch_players(&mut self) {
        let (now, Some(state)) = (self.line.time_at(self.now), self.round_state().filter(|it| !it.is_over()))
        else {
            return;
        };
        let (count, is_duel) = (state.players.len(), state.is_duel());
        // Each of two waits for the other, so neither is idle during the other's stop.
        let excuses =
            [1, 0].map(|other| is_duel && self.is_going(other) && self.stated_stop_by(other).is_some());
        for player in 0..count {
            let is_watched = is_duel || self.own_player() == Some(player);
            let is_stopping = is_watched && self.stop_by(player).is_some();
            let Some(round) = &mut self.round else { return };
            let (held, watch) = (round.held(player), &mut round.watches[player]);
            if std::mem::replace(&mut watch.held, held).1 != held.1 {
                (watch.moved_at, watch.stopped_since) = (now, None);
            } else if excuses.get(player) == Some(&true) {
                watch.moved_at = now;
            }
            watch.stopped_since = watch.stopped_since.or(is_stopping.then_some(now));
        }
    }

    fn opponent(&self) -> Option<usize> {
        let own = self
            .own_player()
            .filter(|_| self.is_in_play() && self.round_state().is_some_and(|it| it.is_duel()))?;
        Some(1 - own).filter(|&other| self.is_going(other))
    }

    fn stop_by(&self, player: usize) -> Option<Stop> {
        let round = self.round.as_ref().filter(|_| self.is_going(player))?;
        let is_stuck = || {
            self.round_state().is_some_and(|it| it.is_duel())
                && round.own != Some(player)
                && round.game(player).now() + SILENT_MS as u32 <= round.game(1 - player).now()
                && self.line.since(round.watches[player].moved_at) >= STUCK_MS
        };
        self.stated_stop_by(player).or_else(|| is_stuck().then_some(Stop::Silent(player)))
    }

    fn stated_stop_by(&self, player: usize) -> Option<Stop> {
        let stamp = self.stamp_of(player)?;
        let is_silent = stamp != self.stamp
            && self.peers.get(&stamp).is_none_or(|it| self.now - it.heard_at >= SILENT_MS);
        match self.wishes_of(stamp).unwrap_or_default().presence {
            // A hidden tab's timers are slowed, so its silence is no news.
            Presence::Hidden => Some(Stop::Hidden(player)),
            _ if is_silent => Some(Stop::Silent(player)),
            Presence::Left => Some(Stop::Silent(player)),
            Presence::Paused => Some(Stop::Paused(player)),
            Presence::Here => None,
        }
    }
}
