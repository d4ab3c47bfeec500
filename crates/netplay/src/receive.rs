//! Frames that come in. Each can change only what belongs to its sender, unless that is the host.

use engine::Ms;
use round::PageTime;

use super::report::Unreadable;
use super::{Duty, Edition, Frame, MOST_MEMBERS, Presence, Report, Room, Stamp, Wishes, clean_nickname};

/// Every member speaks at least once a second, so one that has not for this long is not here.
const FRESH_MS: PageTime = 4000;
const MOST_PEERS: usize = 2 * MOST_MEMBERS;

/// The last that somebody said. It need not be a member yet.
#[derive(Debug)]
pub(super) struct Peer {
    pub heard_at: PageTime,
    pub heard_at_line_time: PageTime,
    order: (u32, u32),
    pub edition: Option<Edition>,
    pub duty: Duty,
    pub asks: Option<Stamp>,
    pub wishes: Wishes,
    /// The bytes and the game time that its own log has reached.
    pub reached: Option<(u32, Ms)>,
    /// The offset from which it wants this member's log.
    pub wants: Option<u32>,
}

impl Room {
    pub(super) fn hear(&mut self, frame: &[u8]) {
        if frame.is_empty() {
            return self.line.hear_echo(self.now);
        }
        let Some((&stamp, bytes)) = frame.split_first_chunk() else { return };
        match Frame::read(bytes) {
            Ok(frame) if Stamp(stamp) == self.stamp => self.hear_other_tab(frame),
            Ok(Frame::Report(report)) if self.knock.is_none() => self.hear_report(Stamp(stamp), *report),
            Err(Unreadable::OtherVersion) => self.other_version_at = Some(self.now),
            _ => {}
        }
    }

    /// Those who are in the room now.
    pub(super) fn present_peers(&self) -> impl Iterator<Item = (Stamp, &Peer)> {
        self.peers.iter().filter(|(_, peer)| self.is_present(peer)).map(|(stamp, peer)| (*stamp, peer))
    }

    pub(super) fn present_peer(&self, stamp: Stamp) -> Option<&Peer> {
        self.peers.get(&stamp).filter(|peer| self.is_present(peer))
    }

    /// The last that a member has said, this one included.
    pub(super) fn wishes_of(&self, stamp: Stamp) -> Option<Wishes> {
        if stamp == self.stamp { Some(self.wishes) } else { Some(self.peers.get(&stamp)?.wishes) }
    }

    /// In line time.
    pub(super) fn silence_of(&self, stamp: Stamp) -> PageTime {
        let heard_at = self.peers.get(&stamp).map_or(0, |peer| peer.heard_at_line_time);
        if stamp == self.stamp { 0 } else { self.line.since(heard_at) }
    }

    /// Until the page has listened for a while, every member may be.
    pub(super) fn may_be_here(&self, stamp: Stamp) -> bool {
        self.silence_of(stamp) < FRESH_MS
    }

    fn is_present(&self, peer: &Peer) -> bool {
        self.now - peer.heard_at < FRESH_MS && peer.wishes.presence != Presence::Left
    }

    fn hear_report(&mut self, sender: Stamp, report: Report) {
        let Report { life, serial, edition, duty, asks, wishes, nickname, state, logs } = report;
        let last = self.peers.get(&sender).map(|peer| peer.order);
        if last >= Some((life, serial)) {
            return;
        }
        let is_new_page = last.is_none_or(|(last_life, _)| last_life != life);
        if is_new_page {
            self.make_room_for_peer();
            self.outbox.greet_newcomer();
        }
        edition.into_iter().for_each(|edition| self.get_back_in_touch(edition));
        let is_host = duty == Duty::Host && self.accepts_as_host(sender);
        if let Some(state) = state.filter(|state| Some(state.edition) != self.edition()) {
            let is_later = self.edition().is_none_or(|own| state.edition.number > own.number);
            if (is_host || self.asks == Some(sender) && is_later) && state.is_sound(self.code) {
                self.adopt(state);
            }
        }
        if let Some((of, nickname)) = nickname {
            let is_absent = |&stamp: &Stamp| {
                is_host && self.is_member(stamp) && stamp != self.stamp && self.present_peer(stamp).is_none()
            };
            if of.as_ref().is_none_or(is_absent) {
                self.nicknames.insert(of.unwrap_or(sender), clean_nickname(&nickname));
            }
        }
        let logs = logs.filter(|logs| self.round_state().is_some_and(|round| round.seed == logs.seed));
        let player = self.state.as_ref().and_then(|state| state.player_of(sender));
        if let (Some(logs), Some(player), Some(round)) = (&logs, player, &mut self.round) {
            round.hear(player, logs, is_new_page);
        }
        let (reached, wants) =
            logs.map_or((None, None), |logs| (logs.reached(), logs.wanted_of(self.own_player())));
        let (heard_at, heard_at_line_time, order) = (self.now, self.line.time_at(self.now), (life, serial));
        self.peers.insert(
            sender,
            Peer { heard_at, heard_at_line_time, order, edition, duty, asks, wishes, reached, wants },
        );
    }

    fn is_member(&self, stamp: Stamp) -> bool {
        self.state.as_ref().is_some_and(|state| state.member(stamp).is_some())
    }

    /// Forgets the stranger who has been silent longest, so that a stream of new stamps takes no more memory.
    fn make_room_for_peer(&mut self) {
        let strangers = self.peers.iter().filter(|(stamp, _)| !self.is_member(**stamp));
        let stalest = strangers.min_by_key(|(_, peer)| peer.heard_at).map(|(stamp, _)| *stamp);
        if let Some(stamp) = stalest.filter(|_| self.peers.len() >= MOST_PEERS) {
            self.peers.remove(&stamp);
            self.nicknames.remove(&stamp);
        }
    }
}
