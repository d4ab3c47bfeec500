//! Versus: the lobby, the other seat, the result, and the keys of two players.

mod lobby;
mod panel;
mod result;
mod seats;

pub use lobby::LobbyScreen;
pub use panel::MatchPanel;
pub use result::MatchResult;
pub use seats::SeatsScreen;
