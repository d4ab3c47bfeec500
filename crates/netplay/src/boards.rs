//! Every player's game. The console takes a [`Round`], so the games that it shows are kept in one.

use replay::{Marks, Recording};
use round::{Against, Round, Seat, remote};

use super::RoundState;

#[derive(Debug)]
pub(super) struct Boards {
    /// The player on the main field: this member, or for a watcher the first.
    first: usize,
    /// That player's game, and in a battle of two the other's.
    pub shown: Round,
    /// The other players' games, in order.
    rest: Vec<Recording>,
}

impl Boards {
    pub fn new(state: &RoundState, own: Option<usize>) -> Self {
        let marks = match own {
            None => Marks::RECEIVED,
            Some(_) if state.settings.is_battle() => Marks::empty(),
            Some(_) => Marks::RACED,
        };
        let game = |player| Recording::new(state.run_id(player), state.settings.setup(state.seed), marks);
        let first = own.unwrap_or(0);
        let rest = (0..state.players.len()).filter(|&player| player != first && !state.is_duel());
        Self { first, shown: shown_round(state, first, game), rest: rest.map(game).collect() }
    }

    pub fn copy_of_shown(&self, state: &RoundState) -> Round {
        shown_round(state, self.first, |player| self.get(player).clone())
    }

    pub fn get(&self, player: usize) -> &Recording {
        let (index, seats) = (self.index(player), self.shown.seats());
        seats.get(index).and_then(Seat::recording).unwrap_or_else(|| &self.rest[index - 1])
    }

    pub fn get_mut(&mut self, player: usize) -> &mut Recording {
        let index = self.index(player);
        self.shown.recording_at(index).unwrap_or_else(|| &mut self.rest[index - 1])
    }

    fn index(&self, player: usize) -> usize {
        if player == self.first { 0 } else { player + usize::from(player < self.first) }
    }
}

fn shown_round(state: &RoundState, first: usize, game: impl Fn(usize) -> Recording) -> Round {
    if state.is_duel() {
        let pair = [first, 1 - first];
        remote::round(pair.map(game), state.scorecard(pair), None)
    } else {
        Round::new(Seat::of_player(game(first)), Against::Nobody)
    }
}
