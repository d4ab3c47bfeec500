//! Frames that go out: what they hold, and when.

use round::PageTime;

use super::{Duty, Edition, Frame, Logs, Presence, Report, Room, RoomState, RunState, Slice, Stamp, Wishes};

/// The time between a running player's reports. The more there are to hear, the longer it is.
const DUEL_MS: PageTime = 100;
const BATTLE_MS: PageTime = 150;
const RACE_MS: PageTime = 350;
/// While a battle of two is stopped, and between two stretches that somebody has missed.
const WAITING_MS: PageTime = 350;
const IDLE_MS: PageTime = 1000;
const NICKNAME_MS: PageTime = 3000;
/// The same state goes out no more often.
const REPEAT_MS: PageTime = 500;
/// Each frame earns a wait at this rate. With the longest frame on top, a second stays under 2,000 bytes.
const BYTES_A_SECOND: PageTime = 950;
const MOST_LATEST_BYTES: u32 = 120;
const MOST_MISSED_BYTES: usize = 240;
/// In a room with more members than this, each but the host keeps to three short reports a second, so that
/// nobody receives 20,000 bytes in one.
const FEW_MEMBERS: usize = 10;
/// What the logs and the nickname may then take together, and the least that a missed stretch gets.
const CROWDED_BYTES: usize = 130;
const LEAST_MISSED_BYTES: usize = 40;

#[derive(Debug, Default)]
pub(super) struct Outbox {
    pub serial: u32,
    pub knock_to_answer: Option<u32>,
    sent_at: PageTime,
    free_at: PageTime,
    told: Option<News>,
    /// The round's seed, and the length of the player's log at each of the last reports.
    lengths: (u32, [u32; 3]),
    nickname: String,
    nickname_at: PageTime,
    absent_nickname_at: PageTime,
    state: Option<Edition>,
    state_at: PageTime,
    /// The last report had the state.
    had_state: bool,
    missed_at: PageTime,
    /// These two count, so that each absent member and each wanted stretch has its turn.
    absent_nicknames_sent: usize,
    missed_sent: usize,
}

/// A change in any of these is sent without waiting for the next report's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct News {
    edition: Option<Edition>,
    duty: Duty,
    asks: Option<Stamp>,
    wishes: Wishes,
    attacks: usize,
    has_more_to_play: bool,
}

impl Outbox {
    /// A newcomer hears from everybody at once, and with their nicknames.
    pub fn greet_newcomer(&mut self) {
        (self.nickname_at, self.told) = (0, None);
    }
}

impl Room {
    /// The frames to send now.
    pub fn take_frames(&mut self) -> Vec<Vec<u8>> {
        let mut frames = Vec::new();
        if self.next_frame_at().is_none_or(|at| at > self.now) {
            return frames;
        }
        if self.now >= self.line.next_ping_at(self.knock.is_some()) && !self.is_gone() {
            self.line.note_ping(self.now);
            frames.extend(
                self.knock.map(|it| Frame::Knock { nonce: it.nonce, takes_over: it.takes_over }.to_bytes()),
            );
            frames.push(Vec::new());
        }
        frames.extend(self.outbox.knock_to_answer.take().map(|nonce| Frame::Occupied { nonce }.to_bytes()));
        if self.next_report_at().is_some_and(|at| at <= self.now) {
            let frame = Frame::Report(Box::new(self.report())).to_bytes();
            let least = if self.is_crowded() && !self.is_host() { RACE_MS } else { 0 };
            self.outbox.free_at =
                self.now + (frame.len() as PageTime * 1000).div_ceil(BYTES_A_SECOND).max(least);
            frames.push(frame);
        }
        frames
    }

    pub(super) fn next_frame_at(&self) -> Option<PageTime> {
        let ping = (!self.is_gone()).then(|| self.line.next_ping_at(self.knock.is_some()));
        let due = [ping, self.outbox.knock_to_answer.map(|_| 0), self.next_report_at()];
        due.into_iter().flatten().min().filter(|_| self.line.is_open() && !self.is_open_elsewhere)
    }

    fn next_report_at(&self) -> Option<PageTime> {
        let outbox = Some(&self.outbox).filter(|_| self.knock.is_none())?;
        let has_news = outbox.told != Some(self.news());
        if self.wishes.presence == Presence::Left {
            return has_news.then_some(0);
        }
        let wait = match self.round_state().filter(|_| self.is_in_play()) {
            _ if has_news || outbox.nickname != self.nickname() => 0,
            Some(round) if self.run_state == RunState::Running && round.is_duel() => DUEL_MS,
            Some(round) if self.run_state == RunState::Running => {
                if round.settings.is_battle() {
                    BATTLE_MS
                } else {
                    RACE_MS
                }
            }
            Some(_) => WAITING_MS,
            None if self.present_peers().any(|(_, peer)| peer.wants.is_some())
                || self.wants().next().is_some() =>
            {
                WAITING_MS
            }
            None => IDLE_MS,
        };
        let state_at = self.is_state_wanted().then(|| self.next_state_at());
        Some((outbox.sent_at + wait).min(state_at.unwrap_or(PageTime::MAX)).max(outbox.free_at))
    }

    fn news(&self) -> News {
        let ledger = self.round.as_ref().and_then(|round| Some(&round.ledgers[round.own?]));
        let is_battle = self.round_state().is_some_and(|round| round.settings.is_battle());
        News {
            edition: self.edition(),
            duty: self.duty,
            asks: self.asks,
            wishes: self.wishes,
            attacks: ledger.filter(|_| is_battle).map_or(0, |ledger| ledger.made.len()),
            has_more_to_play: self.has_more_to_play(),
        }
    }

    /// The state is the one long thing, so a report that has it leaves out whatever can wait.
    fn report(&mut self) -> Report {
        // However often the state changes, the rest has its turn. A host who leaves has only one more report.
        let is_its_turn = !self.outbox.had_state || self.wishes.presence == Presence::Left;
        let (news, state) = (self.news(), if is_its_turn { self.take_state() } else { None });
        self.outbox.had_state = state.is_some();
        let nickname = if state.is_none() { self.take_nickname() } else { None };
        let logs = self.take_logs(state.is_none(), nickname.as_ref().map_or(0, |(_, it)| it.len()));
        let serial = self.outbox.serial;
        (self.outbox.serial, self.outbox.sent_at, self.outbox.told) =
            (serial.saturating_add(1), self.now, Some(news));
        let News { edition, duty, asks, wishes, .. } = news;
        Report { life: self.life, serial, edition, duty, asks, wishes, nickname, state, logs }
    }

    fn is_state_wanted(&self) -> bool {
        let mut lacking = self.present_peers().filter(|(_, peer)| peer.edition != self.edition());
        self.state.is_some() && lacking.any(|(_, peer)| self.is_host() || peer.asks == Some(self.stamp))
    }

    fn next_state_at(&self) -> PageTime {
        if self.outbox.state == self.edition() { self.outbox.state_at + REPEAT_MS } else { 0 }
    }

    fn take_state(&mut self) -> Option<RoomState> {
        let state =
            self.state.clone().filter(|_| self.is_state_wanted() && self.now >= self.next_state_at())?;

        (self.outbox.state, self.outbox.state_at) = (Some(state.edition), self.now);
        Some(state)
    }

    fn take_nickname(&mut self) -> Option<(Option<Stamp>, String)> {
        if self.now >= self.outbox.nickname_at || self.outbox.nickname != self.nickname() {
            (self.outbox.nickname, self.outbox.nickname_at) =
                (self.nickname().into(), self.now + NICKNAME_MS);
            return Some((None, self.nickname().into()));
        }
        let state =
            self.state.as_ref().filter(|_| self.is_host() && self.now >= self.outbox.absent_nickname_at)?;
        let absent =
            state.members.iter().filter(|it| it.stamp != self.stamp && self.present_peer(it.stamp).is_none());
        let named: Vec<_> = absent.filter_map(|member| self.nicknames.get_key_value(&member.stamp)).collect();
        let (stamp, nickname) = named[self.outbox.absent_nicknames_sent.checked_rem(named.len())?];
        self.outbox.absent_nicknames_sent += 1;
        self.outbox.absent_nickname_at = self.now + IDLE_MS;
        Some((Some(*stamp), nickname.clone()))
    }

    fn is_crowded(&self) -> bool {
        let is_in_battle =
            self.round_state().is_some_and(|round| round.settings.is_battle()) && self.is_in_play();
        !is_in_battle && self.state.as_ref().is_some_and(|state| state.members.len() > FEW_MEMBERS)
    }

    fn take_logs(&mut self, has_room: bool, nickname_bytes: usize) -> Option<Logs> {
        let seed = self.round_state()?.seed;
        let (latest, wants) = (self.take_latest(seed), Vec::from_iter(self.wants()));
        let used = nickname_bytes + latest.as_ref().map_or(0, |it| it.text.len()) + 3 * wants.len();
        let most = if self.is_crowded() {
            CROWDED_BYTES.saturating_sub(used).max(LEAST_MISSED_BYTES)
        } else {
            MOST_MISSED_BYTES
        };
        let missed = if has_room { self.take_missed(most) } else { None };
        Some(Logs { seed, latest, missed, wants })
    }

    /// It starts a few reports back, so that one that is lost leaves no gap.
    fn take_latest(&mut self, seed: u32) -> Option<Slice> {
        let (round, own) = (self.round.as_ref()?, self.own_player()?);
        let (length, _) = round.held(own);
        let [oldest, older, last] = Some(self.outbox.lengths).filter(|it| it.0 == seed).unwrap_or_default().1;
        self.outbox.lengths = (seed, [older, last, length]);
        let most = if self.is_crowded() { MOST_LATEST_BYTES / 2 } else { MOST_LATEST_BYTES };
        Some(round.slice(own, oldest.max(length.saturating_sub(most)), usize::MAX))
    }

    fn take_missed(&mut self, most: usize) -> Option<Slice> {
        let own = self.own_player().filter(|_| self.now >= self.outbox.missed_at)?;
        let offsets: Vec<_> = self.present_peers().filter_map(|(_, peer)| peer.wants).collect();
        let offset = offsets[self.outbox.missed_sent.checked_rem(offsets.len())?];
        self.outbox.missed_sent += 1;
        self.outbox.missed_at = self.now + WAITING_MS;
        Some(self.round.as_ref()?.slice(own, offset, most))
    }

    fn wants(&self) -> impl Iterator<Item = (u8, u32)> {
        self.unsettled_players().filter_map(|player| {
            let (reached, held) =
                (self.present_peer(self.stamp_of(player)?)?.reached?, self.round.as_ref()?.held(player));
            (reached > held).then_some((player as u8, held.0))
        })
    }
}
