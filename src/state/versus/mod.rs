//! Matches. A first game has only this file: the rest comes with [`StartVersus`], behind a trait.

mod matches;
mod players;

pub use matches::{StartVersus, VersusCommand, opponent_of};
pub use players::{Hands, hands_of};

use super::AppState;
use crate::input::{Action, Control, Holder, KeyPress};
use replay::Recording;
use round::{Round, Seat};

pub trait Matchmaker: Sync {
    /// After every request.
    fn follow(&self, state: &mut AppState);
    /// A saved round with its other seat, or the one after it if it is over.
    fn resume(&self, state: &mut AppState, own: Recording, other: Seat) -> Round;
    /// The next round of this one's match, or else a new match like it.
    fn play_again(&self, state: &mut AppState, last: Round);
    /// Whether two players have a use for a key.
    fn takes_key(&self, state: &AppState, press: &KeyPress) -> bool;
    /// The tools whose first key belongs to one of two players.
    fn tools_taken(&self, state: &AppState) -> Vec<Action>;
    /// Returns whether the press was one for a seat. `key` is `None` for a pad's.
    fn press(&self, state: &mut AppState, holder: &Holder, control: &Control, key: Option<&KeyPress>)
    -> bool;
}

#[derive(Default)]
pub struct Versus {
    pub(super) matchmaker: Option<&'static dyn Matchmaker>,
    /// `None` until the site has been asked.
    pub(super) has_relay: Option<bool>,
    /// The slot of the pad at each seat. A seat without one is on the keyboard.
    pads: [Option<u32>; 2],
    /// What keys type on this keyboard, as far as that is known.
    legends: Vec<(Control, char)>,
}

/// Where a match is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    Choosing,
    /// Play has been pressed.
    Starting,
    /// A match against the coach starts only once it has answered.
    CallingCoach,
}
