//! Where the touch buttons stand when a game fills the screen.
//!
//! Lengths are in four-hundredths of the screen's shorter side, which is about a pixel on most phones.

use crate::keys::Action;
use crate::{BadValue, Form, Settings, Value};

/// In the order in which their spots are stored.
pub const TOUCH_BUTTONS: [Action; 8] = [
    Action::Left,
    Action::Right,
    Action::RotateCcw,
    Action::RotateCw,
    Action::SoftDrop,
    Action::HardDrop,
    Action::Hold,
    Action::Rotate180,
];

/// One for each of [`TOUCH_BUTTONS`].
pub type Spots = [Spot; 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Portrait,
    Landscape,
}

/// A button's middle and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// From the left edge or, if it is negative, from the right. So a thumb's buttons stay with it on any screen.
    pub x: i16,
    /// From the bottom edge.
    pub y: i16,
    /// Its height. It is a third wider than that.
    pub size: i16,
}

impl Spot {
    /// No stored length is greater.
    const MOST: i16 = 400;

    pub const fn new(x: i16, y: i16, size: i16) -> Self {
        Self { x, y, size }
    }

    pub fn half_width(self) -> i16 {
        self.size * 2 / 3
    }

    /// How far it comes in from its side.
    pub fn reach(self) -> i16 {
        self.x.abs() + self.half_width()
    }

    pub fn top(self) -> i16 {
        self.y + self.size / 2
    }
}

/// The player's own spots for one orientation, as a right-handed player would have them. `None` is the usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrangement(pub Option<Spots>);

const USUAL: &str = "usual";

impl Settings {
    pub fn arrangement_mut(&mut self, orientation: Orientation) -> &mut Arrangement {
        match orientation {
            Orientation::Portrait => &mut self.portrait_buttons,
            Orientation::Landscape => &mut self.landscape_buttons,
        }
    }

    /// As they are on the screen.
    pub fn spots(&self, orientation: Orientation) -> Spots {
        // There is room for larger buttons at the sides of a field than under it.
        let (own, [outer, inner, low, high, size]) = match orientation {
            Orientation::Portrait => (self.portrait_buttons, [50, 140, 35, 101, 62]),
            Orientation::Landscape => (self.landscape_buttons, [54, 150, 48, 122, 68]),
        };
        let soft_drop = if self.rotate_180_button { inner } else { (outer + inner) / 2 };
        let top_row = [outer, inner, -inner, -outer].map(|x| (x, high));
        let bottom_row = [soft_drop, -outer, -inner, outer].map(|x| (x, low));
        let usual = |index: usize| [top_row, bottom_row][index / 4][index % 4];
        self.for_own_hand(
            own.0.unwrap_or_else(|| std::array::from_fn(|it| Spot::new(usual(it).0, usual(it).1, size))),
        )
    }

    /// The touch buttons that are switched on, with their spots.
    pub fn buttons(&self, orientation: Orientation) -> impl Iterator<Item = (Action, Spot)> {
        let all = TOUCH_BUTTONS.into_iter().zip(self.spots(orientation));
        all.filter(|(action, _)| *action != Action::Rotate180 || self.rotate_180_button)
    }

    /// `spots` are as they are to be on the screen.
    pub fn set_spots(&mut self, orientation: Orientation, spots: Spots) {
        *self.arrangement_mut(orientation) = Arrangement(Some(self.for_own_hand(spots)));
    }

    /// Swaps the thumbs for a left-handed player. Left stays left of Right.
    fn for_own_hand(&self, mut spots: Spots) -> Spots {
        if self.left_handed {
            spots.iter_mut().for_each(|spot| spot.x = -spot.x);
            spots.swap(0, 1);
            spots.swap(2, 3);
        }
        spots
    }
}

impl Value for Arrangement {
    fn form(&self) -> Form {
        let numbers = |spot: Spot| format!("{},{},{}", spot.x, spot.y, spot.size);
        Form::Text(self.0.map_or(USUAL.into(), |spots| spots.map(numbers).join(",")))
    }

    fn read(&mut self, typed: &str) -> Result<(), BadValue> {
        let mut numbers = typed.split(',');
        let mut next = |least: i16| {
            let number = numbers.next().and_then(|it| i16::try_from(it.parse::<i64>().ok()?).ok());
            number.filter(|it| (least..=Spot::MOST).contains(it)).ok_or(BadValue::NotUnderstood)
        };
        let mut spots = [Spot::new(0, 0, 0); 8];
        for spot in spots.iter_mut().filter(|_| typed != USUAL) {
            *spot = Spot::new(next(-Spot::MOST)?, next(0)?, next(1)?);
        }
        self.0 = (typed != USUAL).then_some(spots);
        Ok(())
    }
}
