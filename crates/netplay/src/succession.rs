//! Who the host is: the founder, or while the founder is away, the member who has been here longest.

use round::PageTime;

use super::{Duty, Edition, LEAD_MS, Presence, Role, Room, Stamp};

/// A member takes over once all who came before it have been silent for this long.
const TAKE_OVER_MS: PageTime = 10_000;
/// The others accept that a little sooner, since no two of them heard the last frame at the same moment.
pub(super) const ABSENT_MS: PageTime = 7000;
/// Long enough to hear from everybody who is here.
pub(super) const LISTEN_MS: PageTime = 2500;
/// A member that is asked for its state and does not give it holds nothing up for longer.
const ASKING_MS: PageTime = 8000;
const CATCHING_UP_MS: PageTime = 60_000;

impl Room {
    /// The member who is acting as the host, as far as this one knows.
    pub fn host_stamp(&self) -> Option<Stamp> {
        self.leader(TAKE_OVER_MS)
    }

    pub fn is_host_silent(&self) -> bool {
        self.host_stamp().is_none_or(|host| host != self.stamp && self.present_peer(host).is_none())
    }

    /// Whether some player's game is seconds ahead of what is known of it here.
    pub fn is_catching_up(&self) -> bool {
        let is_ahead = |player| {
            let (_, time) = self.present_peer(self.stamp_of(player)?)?.reached?;
            Some(time > self.game(player)?.now() + LEAD_MS)
        };
        self.is_under_way() && self.unsettled_players().any(|player| is_ahead(player) == Some(true))
    }

    pub(super) fn edition(&self) -> Option<Edition> {
        Some(self.state.as_ref()?.edition)
    }

    pub(super) fn accepts_as_host(&self, sender: Stamp) -> bool {
        self.code.is_founder(sender) || self.leader(ABSENT_MS) == Some(sender)
    }

    /// After so long without the relay, somebody else may have taken over.
    pub(super) fn notice_absence(&mut self) {
        if self.now - self.line.echo_at >= ABSENT_MS {
            self.is_out_of_touch = true;
            self.listen_as(Duty::Behind);
        }
    }

    /// A member who came back to an empty room learns only now what it has missed.
    pub(super) fn get_back_in_touch(&mut self, theirs: Edition) {
        let has_missed_something = self.edition().is_some_and(|own| theirs.number > own.number);
        if std::mem::take(&mut self.is_out_of_touch) && has_missed_something && self.duty != Duty::Behind {
            self.listen_as(Duty::Behind);
        }
    }

    /// Before it takes up any duty, a member gets the latest state.
    pub(super) fn follow_leader(&mut self) {
        let waited = self.line.since(self.listening_since);
        if self.duty == Duty::Behind && waited >= LISTEN_MS {
            self.asks = self.source().filter(|_| self.state.is_none() || waited < ASKING_MS);
            let has_logs = waited >= CATCHING_UP_MS || !self.is_catching_up();
            if self.state.is_some() && self.asks.is_none() && has_logs {
                self.listen_as(Duty::Member);
            }
        }
        let waited = self.line.since(self.listening_since);
        match self.duty {
            Duty::Behind => {}
            // A host who leaves still says its last word.
            _ if self.wishes.presence == Presence::Left => {}
            _ if self.host_stamp() != Some(self.stamp) => self.listen_as(Duty::Member),
            Duty::Member => {
                self.asks = self.source().filter(|_| waited < ASKING_MS);
                // Whoever has stood in may be deciding something just now, so it steps down first.
                let has_stand_in = self.present_peers().any(|(_, peer)| peer.duty == Duty::Host);
                let must_wait = self.asks.is_some() || has_stand_in && waited < ASKING_MS;
                self.duty = if must_wait { Duty::Member } else { Duty::Host };
            }
            Duty::Host => {}
        }
    }

    fn listen_as(&mut self, duty: Duty) {
        (self.duty, self.listening_since, self.asks) = (duty, self.line.time(), None);
    }

    fn leader(&self, patience: PageTime) -> Option<Stamp> {
        let members = self.state.as_ref()?.members.iter().filter(|member| member.role != Role::Removed);
        let mut able = members.filter(|member| match self.peers.get(&member.stamp) {
            _ if member.stamp == self.stamp => self.duty != Duty::Behind,
            _ if self.silence_of(member.stamp) >= patience => false,
            Some(peer) => peer.duty != Duty::Behind && peer.wishes.presence != Presence::Left,
            None => !member.has_left,
        });
        able.next().map(|member| member.stamp)
    }

    /// Whom to ask for a later state, if anybody has one. Only the longest-standing of those who have been
    /// here all along is believed, since that member could have been the host anyway.
    fn source(&self) -> Option<Stamp> {
        let members = self.state.iter().flat_map(|state| &state.members);
        let is_removed = |stamp| members.clone().any(|it| it.stamp == stamp && it.role == Role::Removed);
        let others = || self.present_peers().filter(|(stamp, _)| !is_removed(*stamp));
        let senior = members.clone().find_map(|member| {
            others().find(|(stamp, peer)| *stamp == member.stamp && peer.duty != Duty::Behind)
        });
        let number = |edition: Option<Edition>| edition.map(|it| it.number);
        let (stamp, peer) = senior
            .or_else(|| others().max_by_key(|(_, peer)| (peer.duty == Duty::Host, number(peer.edition))))?;
        (number(peer.edition) > number(self.edition())).then_some(stamp)
    }
}
