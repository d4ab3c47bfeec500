//! The moves that lie within a player's techniques.

use engine::{Board, Button, Piece, Rules, Spin};

use super::{Choice, Placement, Route};
use crate::protocol::{LivePosition, MadeMove, Techniques};

impl Techniques {
    /// The placement as this player would make it, if they can. Quick, so it knows only of the T's spins.
    pub fn fit(self, rules: &Rules, board: &Board, placement: Placement) -> Option<Placement> {
        if self.spin || placement.spin == Spin::None {
            return Some(placement);
        }
        (!is_under_stack(rules, board, placement.piece)).then(|| Placement::plain(placement.piece))
    }
}

impl LivePosition {
    /// The sound moves that may be advised: within `techniques`, by plain keys, and with no needless Hold.
    pub fn choices_within(&self, techniques: Techniques) -> Vec<Choice> {
        let fitted = |Choice { hold, placement }| {
            let is_needless = hold && placement.piece.kind == self.piece.kind;
            let placement = techniques.fit(self.setup.rules(), &self.board, placement)?;
            (!is_needless && (techniques.hold || !hold)).then_some(Choice { hold, placement })
        };
        let has_keys = |choice: &Choice| {
            self.classic.is_some() && techniques.spin
                || !self.goes_under_stack(*choice)
                || self.plain_route(*choice, true).is_some_and(|it| techniques.spin || !turns_after_down(&it))
        };
        self.sound_choices().into_iter().filter_map(fitted).filter(has_keys).collect()
    }

    /// Whether making the move shows [`Techniques::spin`]. A mini that clears nothing is often an accident.
    pub(crate) fn takes_a_spin(&self, choice: Choice) -> bool {
        self.outcome(choice).is_spin_clear()
            || self.goes_under_stack(choice) && self.route(choice).is_some_and(|it| turns_after_down(&it))
    }

    fn goes_under_stack(&self, choice: Choice) -> bool {
        is_under_stack(self.setup.rules(), &self.board, choice.placement.piece)
    }
}

fn is_under_stack(rules: &Rules, board: &Board, piece: Piece) -> bool {
    rules.cells(piece).iter().any(|&(x, y)| y < board.column_height(x as u8) as i8)
}

fn turns_after_down(route: &Route) -> bool {
    let mut late = route.keys.iter().map(|key| key.0).skip_while(|&button| button != Button::SoftDrop);
    late.any(|button| matches!(button, Button::RotateCw | Button::RotateCcw | Button::Rotate180))
}

impl From<Choice> for MadeMove {
    fn from(Choice { hold, placement: Placement { piece, spin } }: Choice) -> Self {
        Self { hold, piece, spin }
    }
}

impl From<MadeMove> for Choice {
    fn from(MadeMove { hold, piece, spin }: MadeMove) -> Self {
        Self { hold, placement: Placement { piece, spin } }
    }
}
