//! What the host does between the games: admitting members, giving out seats, and starting rounds.

use super::{
    Duty, Edition, Ending, MOST_MEMBERS, Member, Player, Presence, Role, Room, RoomSettings, RoomState,
    RoundState, Stamp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostOrder {
    /// Between rounds.
    Settings(RoomSettings),
    /// With those who are ready, and the host if it has a seat.
    Start,
    /// A race is ranked as it stands, and a battle counts for nobody.
    EndRound,
    FreeSeat(Stamp),
    Remove(Stamp),
    /// A locked room admits no new members.
    Lock(bool),
}

impl Room {
    /// Whether [`HostOrder::Start`] would start a round.
    pub fn may_start(&self) -> bool {
        self.is_host()
            && !self.is_under_way()
            && self.state.as_ref().is_some_and(|it| self.starters(it).len() >= 2)
    }

    pub(super) fn carry_out(&mut self, order: HostOrder) {
        let Some(mut state) = self.state.clone().filter(|_| self.is_host()) else { return };
        match order {
            HostOrder::Settings(settings) if !self.is_under_way() && settings != state.settings => {
                let first_to = Some(settings.first_to).filter(|it| it.get() >= state.shortest_match().get());
                state.settings = RoomSettings {
                    first_to: first_to.unwrap_or(state.settings.first_to),
                    ..settings.playable()
                };
                state.terms = state.terms.wrapping_add(1);
            }
            HostOrder::Start if self.may_start() => self.start_round(&mut state),
            HostOrder::EndRound => self.end_round(&mut state),
            HostOrder::FreeSeat(stamp) => {
                let seated =
                    state.members.iter_mut().filter(|it| it.stamp == stamp && it.role == Role::Seated);
                seated.for_each(|member| member.role = Role::Watching);
            }
            HostOrder::Remove(stamp) if stamp != self.stamp && !self.code.is_founder(stamp) => {
                state
                    .members
                    .iter_mut()
                    .filter(|it| it.stamp == stamp)
                    .for_each(|it| it.role = Role::Removed);
                if let Some(player) = state.player_of(stamp) {
                    self.finish(&mut state, player, Ending::Disqualified);
                }
            }
            HostOrder::Lock(is_locked) => state.is_locked = is_locked,
            HostOrder::Settings(_) | HostOrder::Start | HostOrder::Remove(_) => {}
        }
        self.publish(state);
    }

    /// After every event.
    pub(super) fn host(&mut self) {
        let Some(mut state) = self.state.clone().filter(|_| self.duty == Duty::Host) else { return };
        self.admit(&mut state);
        self.answer_wishes(&mut state);
        if self.is_under_way() {
            self.referee(&mut state);
        } else if self.is_everybody_ready(&state) {
            self.start_round(&mut state);
        }
        self.publish(state);
    }

    pub(super) fn is_ready(&self, state: &RoomState, member: &Member) -> bool {
        let wishes =
            self.wishes_of(member.stamp).filter(|_| member.holds_seat() && self.may_be_here(member.stamp));
        wishes.is_some_and(|it| it.ready_for == Some(state.terms) && it.presence == Presence::Here)
    }

    fn publish(&mut self, state: RoomState) {
        if self.state.as_ref() != Some(&state) {
            // What a host decides while out of touch takes the next odd number and no more, so it never
            // counts as later than anything that the others decided meanwhile.
            let number = (state.edition.number | 1).saturating_add((!self.is_out_of_touch).into());
            let edition = Edition { number, tag: self.draw() as u16 };
            self.adopt(RoomState { edition, ..state });
        }
    }

    /// A newcomer has come to play, and takes a free seat. Without one it watches until it asks.
    fn admit(&self, state: &mut RoomState) {
        for (stamp, _) in self.present_peers() {
            if state.is_locked || state.member(stamp).is_some() {
                continue;
            }
            if state.members.len() >= MOST_MEMBERS {
                let Some(index) = self.least_missed(state) else { return };
                state.members.remove(index);
            }
            let number = (1..=u8::MAX).find(|&number| state.numbered(number).is_none()).unwrap_or(0);
            let role = if state.has_free_seat() { Role::Seated } else { Role::Watching };
            state.members.push(Member::new(stamp, number, role));
        }
    }

    /// In a full room, the absent member who makes way.
    fn least_missed(&self, state: &RoomState) -> Option<usize> {
        let is_dispensable = |member: &Member| {
            let is_absent = member.has_left || member.role != Role::Seated && !self.may_be_here(member.stamp);
            is_absent && !self.code.is_founder(member.stamp) && state.player_of(member.stamp).is_none()
        };
        let members = state.members.iter().enumerate().filter(|(_, member)| is_dispensable(member));
        members
            .min_by_key(|(_, member)| (member.role == Role::Removed, member.points))
            .map(|(index, _)| index)
    }

    fn answer_wishes(&self, state: &mut RoomState) {
        for index in 0..state.members.len() {
            let Some(wishes) = self.wishes_of(state.members[index].stamp) else { continue };
            let (has_free_seat, member) = (state.has_free_seat(), &mut state.members[index]);
            // Somebody may have taken the seat of a member who had left.
            let mut sits =
                (member.has_left && wishes.presence != Presence::Left).then_some(member.role == Role::Seated);
            if let Some((count, wish)) = wishes.seat.filter(|(count, _)| *count != member.seat_wishes) {
                (member.seat_wishes, sits) = (count, Some(wish));
            }
            if let Some(sits) = sits.filter(|_| member.role != Role::Removed) {
                member.role = if sits && (has_free_seat || member.holds_seat()) {
                    Role::Seated
                } else {
                    Role::Watching
                };
            }
            member.has_left = wishes.presence == Presence::Left;
        }
    }

    /// A founder who only watches starts each round, since more players may be on their way.
    fn is_everybody_ready(&self, state: &RoomState) -> bool {
        let mut seated =
            state.members.iter().filter(|member| member.holds_seat() && self.may_be_here(member.stamp));
        (self.is_seated() || !self.code.is_founder(self.stamp))
            && !self.is_line_down()
            && seated.clone().count() >= 2
            && seated.all(|member| self.is_ready(state, member))
    }

    /// After a change from a race to a battle, more members may be seated than can play.
    fn starters<'a>(&self, state: &'a RoomState) -> Vec<&'a Member> {
        let starts = |member: &&Member| {
            self.is_ready(state, member) || member.stamp == self.stamp && member.holds_seat()
        };
        state.members.iter().filter(starts).take(state.settings.seats()).collect()
    }

    fn start_round(&mut self, state: &mut RoomState) {
        if state.settings.is_battle() && std::mem::take(&mut state.is_match_over) {
            state.members.iter_mut().for_each(|member| member.wins = 0);
        }
        let player =
            |member: &Member| Player { number: member.number, wins_before: member.wins, finish: None };
        let players = self.starters(state).into_iter().map(player).collect();
        state.round =
            Some(RoundState { seed: self.draw(), settings: state.settings, players, is_void: false });
        state.terms = state.terms.wrapping_add(1);
    }
}
