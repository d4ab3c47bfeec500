//! Versus: the lobby, the other seat, the result, and the keys of two players.

mod lobby;
mod panel;
mod result;
mod seats;

pub use lobby::{LobbyScreen, next_length, next_rules};
pub use panel::MatchPanel;
pub use result::{MatchResult, MatchScore, Reviews, SidesTable};
pub use seats::SeatsScreen;
