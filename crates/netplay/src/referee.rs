//! What the host does during a round. It alone says how each player has finished, so that all agree.

use round::PageTime;

use super::{
    CLAIM_MS, Ending, Finish, GRACE_MS, Presence, Progress, Request, Room, RoomState, RoundState, Stamp,
};

/// A player who comes back in time has a countdown to sit through before their game moves.
const IDLE_MS: PageTime = GRACE_MS + 3000;
/// The host may have noticed a stop later than the player who waits.
const LEAST_WAIT_MS: PageTime = CLAIM_MS * 3 / 4;

impl Room {
    pub(super) fn referee(&self, state: &mut RoomState) {
        let Some(round) = self.round_state() else { return };
        for player in (0..round.players.len()).filter(|&player| round.players[player].finish.is_none()) {
            match self.ruling(round, player) {
                Some(Ruling::Finish(player, ending)) => self.finish(state, player, ending),
                Some(Ruling::Void) => {
                    state.round.iter_mut().filter(|it| !it.is_over()).for_each(|it| it.is_void = true)
                }
                None => {}
            }
        }
        if let Some(survivor) = state.round.as_ref().and_then(|round| self.survivor(round)) {
            self.finish(state, survivor, Ending::Survived);
        }
    }

    pub(super) fn end_round(&self, state: &mut RoomState) {
        let Some(round) = state.round.as_mut().filter(|round| !round.is_over()) else { return };
        round.is_void = round.settings.is_battle();
        (0..round.players.len()).for_each(|player| self.finish(state, player, Ending::TimeUp));
    }

    /// At the game time up to which the host has the player's log. The last finish scores the round.
    pub(super) fn finish(&self, state: &mut RoomState, player: usize, ending: Ending) {
        let (Some(round), Some(game)) = (state.round.as_mut().filter(|it| !it.is_over()), self.game(player))
        else {
            return;
        };
        round.players[player].finish.get_or_insert(Finish { ending, progress: Progress::of(game) });
        let Some(ranks) = round.final_ranks() else { return };
        for (index, player) in round.players.iter().enumerate() {
            let Some(member) = state.members.iter_mut().find(|it| it.number == player.number) else {
                continue;
            };
            let beaten = ranks.iter().filter(|&&rank| rank < ranks[index]).count();
            member.points = member.points.saturating_add(beaten as u16);
            member.wins = member
                .wins
                .saturating_add((round.settings.is_battle() && round.winner() == Some(index)).into());
        }
        state.is_match_over |= round.decides_match();
    }

    fn ruling(&self, state: &RoundState, player: usize) -> Option<Ruling> {
        let (round, stamp) = (self.round.as_ref()?, self.stamp_of(player)?);
        if let Some(ending) = round.ending_of(player) {
            return Some(Ruling::Finish(player, ending));
        }
        let wishes = self.wishes_of(stamp).unwrap_or_default();
        let request = wishes.request.filter(|(seed, _)| *seed == state.seed).map(|(_, request)| request);
        let (has_left, idle) =
            (wishes.presence == Presence::Left, self.line.since(round.watches[player].moved_at));
        let opponent = state.is_duel().then(|| 1 - player).filter(|&other| self.is_going(other));
        let waited = opponent.and_then(|other| self.stopped_for(other));
        Some(match (request, opponent) {
            (Some(Request::Void), _) if waited >= Some(if has_left { 0 } else { LEAST_WAIT_MS }) => {
                Ruling::Void
            }
            (Some(Request::Claim), Some(other)) if waited >= Some(LEAST_WAIT_MS) => {
                Ruling::Finish(other, Ending::Away)
            }
            _ if has_left || request == Some(Request::GiveUp) => Ruling::Finish(player, Ending::GaveUp),
            _ if self.is_out_of_touch && stamp != self.stamp => {
                return self.ruling_in_empty_room(state, stamp);
            }
            // Nobody is left to claim it.
            (_, Some(other))
                if self.silence_of(stamp).min(self.silence_of(self.stamp_of(other)?)) >= CLAIM_MS =>
            {
                Ruling::Void
            }
            (_, None) if idle >= patience(state) => Ruling::Finish(player, Ending::Away),
            _ => return None,
        })
    }

    /// The others may have finished the round long ago, so their silence makes nobody the winner. The round is
    /// called off, though not before the host's own race is over.
    fn ruling_in_empty_room(&self, state: &RoundState, absent: Stamp) -> Option<Ruling> {
        let is_racing = !state.settings.is_battle()
            && self.own_player().is_some_and(|own| state.players[own].finish.is_none());
        (self.silence_of(absent) >= patience(state) && !is_racing).then_some(Ruling::Void)
    }

    /// The last player in a battle must still outlast, by game time, all who played to their end.
    fn survivor(&self, round: &RoundState) -> Option<usize> {
        let mut going = (0..round.players.len()).filter(|&player| round.players[player].finish.is_none());
        let last = going.next().filter(|_| going.next().is_none() && round.settings.is_battle())?;
        let time = self.game(last)?.now();
        let mut finishes = round.players.iter().filter_map(|player| player.finish);
        finishes.all(|it| !it.ending.must_be_outlasted() || it.progress.time < time).then_some(last)
    }
}

/// How long a player may hold up a round.
fn patience(round: &RoundState) -> PageTime {
    if round.is_duel() { CLAIM_MS } else { IDLE_MS }
}

enum Ruling {
    Finish(usize, Ending),
    Void,
}
