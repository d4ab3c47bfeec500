//! One round as this device knows it: both logs, and what they decide.

use engine::{Game, Input, Ms};
use replay::{Marks, Recording, Run, Scorecard};
use round::{Decision, Round, remote, versus};
use serde::{Deserialize, Serialize};

use super::ledger::{Ledger, extent_of};
use super::{Extent, LEAD_MS, LONGEST_ROUND_MS, RoundSetup, Slice, VoidCause};

/// One slice is played at most this far, so that no frame holds up the page.
pub(super) const STRIDE_MS: Ms = 30_000;

#[derive(Debug)]
pub(super) struct OnlineRound {
    pub round_setup: RoundSetup,
    /// The seat whose board comes first in the round: the player's own, or for a watcher the host's.
    first: usize,
    /// The two games, each as far as it is known.
    pub live: Round,
    /// By seat.
    ledgers: [Ledger; 2],
    /// Both games as they stood when the first of them ended.
    pub result: Option<Round>,
    pub void: Option<VoidCause>,
}

/// What a snapshot keeps of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct KeptOnlineRound {
    logs: Vec<Slice>,
    pub void: Option<VoidCause>,
}

impl OnlineRound {
    /// `own_seat` is `None` for a watcher.
    pub fn new(round_setup: RoundSetup, own_seat: Option<usize>, kept: &KeptOnlineRound) -> Self {
        let first = own_seat.unwrap_or(0);
        let marks = if own_seat.is_some() { Marks::empty() } else { Marks::RECEIVED };
        let games = [first, 1 - first]
            .map(|seat| Recording::new(round_setup.run_id(seat), round_setup.setup(), marks));
        let live = remote::round(games, round_setup.scorecard(first), false);
        let mut round =
            Self { round_setup, first, live, ledgers: Default::default(), result: None, void: None };
        kept.logs.iter().for_each(|slice| round.take_slice(slice, LONGEST_ROUND_MS));
        kept.void.into_iter().for_each(|cause| round.make_void(cause));
        round.judge();
        // What happened before a reload makes no sound.
        (0..2).for_each(|board| _ = round.live.take_events(board));
        round
    }

    pub fn keep(&self) -> KeptOnlineRound {
        KeptOnlineRound {
            logs: (0..2).map(|seat| self.slice(seat, 0, usize::MAX)).collect(),
            void: self.void,
        }
    }

    pub fn game(&self, seat: usize) -> &Game {
        self.live.seats()[seat ^ self.first].game()
    }

    fn run(&self, seat: usize) -> &Run {
        self.live.seats()[seat ^ self.first].run()
    }

    pub fn has_ended(&self, seat: usize) -> bool {
        self.game(seat).end().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.result.is_none() && self.void.is_none()
    }

    pub fn held(&self) -> [Extent; 2] {
        [0, 1].map(|seat| self.live.seats()[seat ^ self.first].recording().map(extent_of).unwrap_or_default())
    }

    /// At most `most` bytes of a seat's log.
    pub fn slice(&self, seat: usize, offset: u32, most: usize) -> Slice {
        let run = self.run(seat);
        let offset = offset.min(run.log.text().len() as u32);
        let rest = &run.log.text()[offset as usize..];
        let end = (rest.len() <= most).then_some((run.stop, run.digest));
        Slice { is_guests: seat == 1, offset, text: rest[..rest.len().min(most)].into(), end }
    }

    pub fn take_slice(&mut self, slice: &Slice, stride: Ms) {
        let seat = usize::from(slice.is_guests);
        let horizon = (self.game(seat).now() + stride).min(LONGEST_ROUND_MS);
        if !self.void.is_some_and(VoidCause::is_error)
            && let Some(recording) = self.live.recording_at(seat ^ self.first)
            && let Err(cause) = self.ledgers[seat].extend(recording, slice, horizon)
        {
            self.make_void(cause);
        }
    }

    /// The first cause stands, unless a fault follows it.
    pub fn make_void(&mut self, cause: VoidCause) {
        if self.result.is_none() && self.void.is_none_or(|first| cause.is_error() && !first.is_error()) {
            self.void = Some(cause);
        }
    }

    /// An input of the player's own.
    pub fn apply(&mut self, input: Input) -> bool {
        self.live.recording_at(0).is_some_and(|recording| self.ledgers[self.first].apply(recording, input))
    }

    /// The time past which the player's own game may not go.
    pub fn limit(&self) -> Ms {
        let other = 1 - self.first;
        (self.game(other).now() + if self.has_ended(other) { 1 } else { LEAD_MS }).min(LONGEST_ROUND_MS)
    }

    /// Plays the player's own game on, and takes in each attack once its time has come.
    pub fn play_to(&mut self, time: Ms) {
        let own = self.first;
        loop {
            let next = self.ledgers[1 - own].made.get(self.ledgers[own].received.len());
            let due = next.copied().filter(|attack| attack.at <= time);
            if let Some(recording) = self.live.recording_at(0) {
                self.ledgers[own].advance(recording, due.map_or(time, |attack| attack.at));
            }
            if !due.is_some_and(|attack| self.apply(Input::ReceiveFromAfar(attack.rows, attack.seen))) {
                break;
            }
        }
    }

    pub fn attacks_made(&self) -> usize {
        self.ledgers[self.first].made.len()
    }

    /// Checks each log against the other, and ends the round if they decide it.
    pub fn judge(&mut self) {
        if self.result.is_some() || self.void.is_some_and(VoidCause::is_error) {
            return;
        }
        let games = [0, 1].map(|seat| self.live.seats()[seat ^ self.first].game());
        let [host, guest] = &mut self.ledgers;
        if !(host.agrees_with(games[0], guest, games[1]) && guest.agrees_with(games[1], host, games[0])) {
            return self.make_void(VoidCause::ImpossibleLog);
        }
        let first_end = games.iter().filter(|game| game.end().is_some()).map(|game| game.now()).min();
        // A game that stands at that very millisecond could still end in it.
        let is_known = |&end: &Ms| games.iter().all(|game| game.end().is_some() || game.now() > end);
        if let Some(end) = first_end.filter(is_known) {
            (self.result, self.void) = (self.round_until(end), None);
        } else if games.iter().all(|game| game.now() >= LONGEST_ROUND_MS) {
            self.make_void(VoidCause::TooLong);
        }
    }

    pub fn round_until(&self, end: Ms) -> Option<Round> {
        let [first, second] = [0, 1].map(|board| Some(self.live.seats()[board].recording()?.until(end)));
        Some(remote::round([first?, second?], self.round_setup.scorecard(self.first), true))
    }

    /// The board that won, if one has.
    pub fn winner(&self) -> Option<usize> {
        versus::decision(self.result.as_ref()?.seats()).and_then(Decision::winner)
    }

    /// The match with this round counted, by board.
    pub fn standing(&self) -> Scorecard {
        self.round_setup.scorecard(self.first).after(self.winner())
    }
}
