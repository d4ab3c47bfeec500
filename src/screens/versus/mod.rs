//! Versus on one device, against the coach or a second player: the lobby, the rounds, their results, and
//! the dialog for two players' keys.

mod lobby;
mod play;
mod players;
mod result;
mod rounds;
mod seats;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;

pub use lobby::{Lobby, LobbyMessage, opponent_of};
pub use play::{MatchRound, resume};
pub use players::{SeatControls, controls_of};
pub use result::{MatchResult, PlayNextBotLevel};
pub use seats::{Seats, SeatsMessage};
