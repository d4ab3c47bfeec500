//! The room's scoreboard, a round's order, and a round as it is kept.

use std::cmp::Reverse;

use round::{Against, Pause, Phase, Round, Seat, remote};

use super::{Ending, Member, Presence, Progress, Role, Room, RoomState, Stamp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    /// The member's.
    pub number: u8,
    /// It is empty if none was given.
    pub nickname: String,
    /// Another member has the same nickname.
    pub is_shared: bool,
    pub is_own: bool,
}

/// A row of the room's scoreboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub name: Name,
    pub member: Member,
    pub attendance: Attendance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Ready,
    NotReady,
    Playing,
    Watching,
    /// Its page is hidden or out of reach.
    Away,
    Left,
}

/// A row of a round's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    pub name: Name,
    pub member: Member,
    /// From 1. Players who are level share a place.
    pub place: usize,
    /// `None` while the player is still going.
    pub ending: Option<Ending>,
    pub progress: Progress,
    /// In a battle, the player who gets this one's next attack.
    pub aim: Option<usize>,
}

impl Room {
    /// The most points first. A member who has left is listed only if it has any.
    pub fn scoreboard(&self) -> Vec<Score> {
        let Some(state) = &self.state else { return Vec::new() };
        let listed =
            state.members.iter().filter(|it| it.role != Role::Removed && (!it.has_left || it.points > 0));
        let score = |member: &Member| Score {
            name: self.name_of(member),
            member: *member,
            attendance: self.attendance(state, member),
        };
        let mut scores: Vec<_> = listed.map(score).collect();
        scores.sort_by_key(|score| (Reverse(score.member.points), score.member.role != Role::Seated));
        scores
    }

    /// Of the round that is being played or the last one, best first.
    pub fn standings(&self) -> Vec<Standing> {
        let (Some(room), Some(state), Some(round)) = (&self.state, self.round_state(), &self.round) else {
            return Vec::new();
        };
        let results: Vec<_> = (0..state.players.len()).map(|player| round.result_of(state, player)).collect();
        let ranks: Vec<_> = results.iter().map(|&(ending, progress)| state.rank(ending, progress)).collect();
        let standing = |(player, &(ending, progress)): (usize, &(Option<Ending>, Progress))| {
            let member = room.numbered(state.players[player].number)?;
            let place = 1 + ranks.iter().filter(|&&rank| rank > ranks[player]).count();
            let aim = round.aim_of(state, player).filter(|_| ending.is_none() && state.settings.is_battle());
            Some(Standing {
                player,
                name: self.name_of(member),
                member: *member,
                place,
                ending,
                progress,
                aim,
            })
        };
        let mut standings: Vec<_> = results.iter().enumerate().filter_map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }

    /// The round as it can be kept, watched and shared, with its names, once this member's part in it is
    /// over. That is the player's own game in a race. In a battle it is their game beside that of the best
    /// other player, up to the top-out that settled it between them. After a forfeit both stop at the earlier
    /// end, unfinished.
    pub fn finished_round(&self) -> Option<Round> {
        let state = self.round_state().filter(|it| !(it.is_void && it.settings.is_battle()))?;
        let round = self.round.as_ref()?;
        let first = round.own.or(state.is_duel().then_some(0))?;
        let nickname =
            |player| self.stamp_of(player).and_then(|it| self.nicknames.get(&it)).map_or("", String::as_str);
        let finish = state.players[first].finish?;
        if !state.settings.is_battle() {
            let mut own = round.boards.get(first).clone();
            own.add_names([nickname(first), ""]);
            let mut round = Round::new(Seat::of_player(own), Against::Nobody);
            round.show_phase(Phase::Paused(Pause::ByPlayer));
            return Some(round);
        }
        let other = self.standings().into_iter().find(|it| it.player != first)?;
        let is_behind =
            state.rank(Some(finish.ending), finish.progress) <= state.rank(other.ending, other.progress);
        let (ending, progress) =
            if is_behind { (Some(finish.ending), finish.progress) } else { (other.ending, other.progress) };
        let pair = [first, other.player];
        let is_forfeit = matches!(ending, Some(Ending::GaveUp | Ending::Away));
        // Whoever wins by a forfeit need not have played as far.
        let time = match other.ending {
            Some(_) if is_forfeit => finish.progress.time.min(other.progress.time),
            _ => progress.time,
        };
        let has_reached = |player: usize| {
            (round.game(player).now(), is_forfeit || round.game(player).end().is_some()) > (time, false)
        };
        if !(is_forfeit || ending == Some(Ending::ToppedOut)) || !pair.into_iter().all(has_reached) {
            return None;
        }
        let games = pair.map(|player| round.boards.get(player).until(time));
        // A top-out in that very millisecond would name a winner that the room did not.
        if is_forfeit && (time == 0 || games.iter().any(|it| it.game().end().is_some())) {
            return None;
        }
        Some(remote::round(games, state.scorecard(pair), Some(pair.map(nickname))))
    }

    /// The games on the console as they stand, for a round that leaves nothing to keep.
    pub fn copy_of_round(&self) -> Option<Round> {
        Some(self.round.as_ref()?.boards.copy_of_shown(self.round_state()?))
    }

    /// That of a player in the round.
    pub fn name_of_player(&self, player: usize) -> Option<Name> {
        self.name_of_member(self.stamp_of(player)?)
    }

    pub fn name_of_member(&self, stamp: Stamp) -> Option<Name> {
        Some(self.name_of(self.state.as_ref()?.member(stamp)?))
    }

    fn name_of(&self, member: &Member) -> Name {
        let nickname = self.nicknames.get(&member.stamp);
        let mut others = self
            .state
            .iter()
            .flat_map(|state| &state.members)
            .filter(|it| it.stamp != member.stamp && it.role != Role::Removed);
        Name {
            number: member.number,
            nickname: nickname.cloned().unwrap_or_default(),
            is_shared: others.any(|other| self.nicknames.get(&other.stamp) == nickname),
            is_own: member.stamp == self.stamp,
        }
    }

    fn attendance(&self, state: &RoomState, member: &Member) -> Attendance {
        let is_hidden = self.wishes_of(member.stamp).is_some_and(|it| it.presence == Presence::Hidden);
        match state.player_of(member.stamp) {
            _ if member.has_left => Attendance::Left,
            _ if is_hidden || !self.may_be_here(member.stamp) => Attendance::Away,
            Some(player) if self.is_under_way() && self.is_going(player) => Attendance::Playing,
            _ if member.role != Role::Seated || self.is_under_way() => Attendance::Watching,
            _ if self.is_ready(state, member) => Attendance::Ready,
            _ => Attendance::NotReady,
        }
    }
}
