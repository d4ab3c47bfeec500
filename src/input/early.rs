//! Hold and the turns that are pressed during a countdown. They act as soon as there is a piece in play.
//! Only then do they enter the run, so the rules and old replays know nothing of them.

use engine::{Button, Game};

#[derive(Clone, Copy, Debug, Default)]
pub struct EarlyPresses {
    hold: bool,
    /// The last one.
    turn: Option<Button>,
}

impl EarlyPresses {
    /// Returns false for any other button.
    pub fn keep(&mut self, button: Button) -> bool {
        match button {
            Button::Hold => self.hold = true,
            Button::RotateCw | Button::RotateCcw | Button::Rotate180 => self.turn = Some(button),
            Button::Left | Button::Right | Button::SoftDrop | Button::HardDrop => return false,
        }
        true
    }

    /// For a game that is running. Hold comes first, so that the turn is for the piece that it brings.
    pub fn take_due(&mut self, game: &Game) -> impl Iterator<Item = Button> + use<> {
        let due = if game.piece().is_some() { std::mem::take(self) } else { Self::default() };
        due.hold.then_some(Button::Hold).into_iter().chain(due.turn)
    }
}

/// During "Ready, Go".
pub fn is_leading_in(game: &Game) -> bool {
    game.now() < game.setup().mode().lead_in()
}
