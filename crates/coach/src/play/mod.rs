//! The coach's own games, for a demo or a race: a [`Player`] chooses each move, and `hands` presses its keys.

mod hands;
mod player;
mod players;

pub use hands::inputs_for;
pub use player::Player;
pub use players::Players;
