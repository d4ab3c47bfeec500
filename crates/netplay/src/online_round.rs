//! One round as this device knows it: every player's log, and the attacks that pass between them.

use engine::{End, Game, Input, Ms};
use round::PageTime;

use super::boards::Boards;
use super::ledger::{Attack, Ledger, Note};
use super::stops::Watch;
use super::{Ending, Logs, Progress, RoundState, Slice};

/// One slice is played at most this far, so that no frame holds up the page.
const STRIDE_MS: Ms = 30_000;

#[derive(Debug)]
pub(super) struct OnlineRound {
    /// `None` for a watcher.
    pub own: Option<usize>,
    pub boards: Boards,
    /// These two are by player.
    pub ledgers: Vec<Ledger>,
    pub watches: Vec<Watch>,
    ring: Vec<usize>,
    is_duel: bool,
    end_time: Ms,
}

impl OnlineRound {
    pub fn new(state: &RoundState, own: Option<usize>, line_time: PageTime) -> Self {
        Self {
            own,
            boards: Boards::new(state, own),
            ledgers: state.players.iter().map(|_| Ledger::default()).collect(),
            watches: vec![
                Watch { moved_at: line_time, stopped_since: None, held: (0, 0) };
                state.players.len()
            ],
            ring: state.ring(),
            is_duel: state.is_duel(),
            end_time: state.settings.end_time(),
        }
    }

    pub fn game(&self, player: usize) -> &Game {
        self.boards.get(player).game()
    }

    /// The bytes and the game time that a log has reached here.
    pub fn held(&self, player: usize) -> (u32, Ms) {
        (self.ledgers[player].text.len() as u32, self.game(player).now())
    }

    /// How a player's log ends, if it does.
    pub fn ending_of(&self, player: usize) -> Option<Ending> {
        match self.game(player).end() {
            _ if self.ledgers[player].is_impossible => Some(Ending::Disqualified),
            Some(End::TopOut) => Some(Ending::ToppedOut),
            Some(End::Goal) => Some(Ending::Finished),
            None if self.ledgers[player].is_broken_off => Some(Ending::Away),
            None => (self.game(player).now() >= self.end_time).then_some(Ending::TimeUp),
        }
    }

    /// What the host has said of a player, or else what their log shows.
    pub fn result_of(&self, state: &RoundState, player: usize) -> (Option<Ending>, Progress) {
        let by_log = || (self.ending_of(player), Progress::of(self.game(player)));
        state.players[player].finish.map_or_else(by_log, |finish| (Some(finish.ending), finish.progress))
    }

    /// At most `most` bytes of a player's log.
    pub fn slice(&self, player: usize, offset: u32, most: usize) -> Slice {
        let (text, run) = (&self.ledgers[player].text, self.boards.get(player).run());
        let offset = offset.min(text.len() as u32);
        let rest = &text[offset as usize..];
        let end = (rest.len() <= most).then_some((run.stop, run.digest));
        Slice { offset, text: rest[..rest.len().min(most)].into(), end }
    }

    /// What a player says of its own log. `is_new_page` if it is the first report since it loaded the page.
    pub fn hear(&mut self, player: usize, logs: &Logs, is_new_page: bool) {
        let (bytes, time) = self.held(player);
        let ledger = &mut self.ledgers[player];
        ledger.is_in_doubt |= is_new_page;
        ledger.is_broken_off |= logs.reached().is_some_and(|reached| reached.0 < bytes || reached.1 < time);
        for slice in [&logs.missed, &logs.latest].into_iter().flatten() {
            self.take_slice(player, slice, self.game(player).now() + STRIDE_MS);
        }
    }

    /// Plays a log on, but not past the game time `horizon`.
    pub fn take_slice(&mut self, player: usize, slice: &Slice, horizon: Ms) {
        self.ledgers[player].extend(self.boards.get_mut(player), slice, horizon.min(self.end_time));
        // Only two who wait for each other can be held to taking every attack in time.
        if let ([first, second], true) = (&mut self.ledgers[..], self.is_duel) {
            let games = [0, 1].map(|player| self.boards.get(player).game());
            first.audit(games[0], second, games[1]);
            second.audit(games[1], first, games[0]);
        }
    }

    /// An input of the player's own. Returns whether it entered the log.
    pub fn apply(&mut self, input: Input) -> bool {
        self.own.is_some_and(|own| self.ledgers[own].apply(self.boards.get_mut(own), input))
    }

    /// Plays the player's own game on, takes in each attack once its time has come, and aims its own.
    pub fn play_to(&mut self, state: &RoundState, time: Ms) {
        let Some(own) = self.own.filter(|&own| state.players[own].finish.is_none()) else { return };
        loop {
            let due = self.next_attack(state, own).filter(|(_, attack)| attack.at <= time);
            self.ledgers[own].advance(self.boards.get_mut(own), due.map_or(time, |(_, attack)| attack.at));
            let Some((sender, Attack { rows, seen, .. })) = due else { break };
            if !self.apply(if self.is_duel {
                Input::ReceiveFromAfar(rows, seen)
            } else {
                Input::Receive(rows)
            }) {
                break;
            }
            if !self.is_duel {
                self.ledgers[own].note(Note::Sender, sender);
            }
        }
        while !self.is_duel && self.ledgers[own].has_attack_to_aim() && state.settings.is_battle() {
            let target = self.aim_of(state, own).unwrap_or(own);
            self.ledgers[own].note(Note::Target, target);
        }
    }

    /// Whom a player attacks next: the one after its last target in the ring, of those who are still in.
    pub fn aim_of(&self, state: &RoundState, player: usize) -> Option<usize> {
        let last = self.ledgers[player].targets.last().map_or(player, |&target| target.into());
        let start = self.ring.iter().position(|&it| it == last).unwrap_or(0);
        let mut ahead = self.ring.iter().copied().cycle().skip(start + 1).take(self.ring.len());
        ahead.find(|&other| other != player && self.result_of(state, other).0.is_none())
    }

    /// The earliest attack on `own` that it has not taken in, and who made it.
    fn next_attack(&self, state: &RoundState, own: usize) -> Option<(usize, Attack)> {
        let next_from = |sender: usize| {
            let (ledger, taken) = (&self.ledgers[sender], &self.ledgers[own]);
            if self.is_duel {
                return ledger.made.get(taken.received.len()).copied();
            }
            let aimed =
                ledger.made.iter().zip(&ledger.targets).filter(|(_, target)| usize::from(**target) == own);
            let count = taken.senders.iter().filter(|&&it| usize::from(it) == sender).count();
            let out_at = state.players[sender].finish.map_or(Ms::MAX, |finish| finish.progress.time);
            aimed.map(|(attack, _)| *attack).nth(count).filter(|attack| attack.at <= out_at)
        };
        let others = (0..self.ledgers.len()).filter(|&sender| sender != own && state.settings.is_battle());
        others.filter_map(|sender| Some((sender, next_from(sender)?))).min_by_key(|(_, attack)| attack.at)
    }
}
