//! Where a button may stand, and the arrangements that are ready made.

use profile::{Orientation, Settings, Spot, Spots};

use crate::text::{self, Labelled, Text};

/// The least is 44 px on a screen that is 320 px wide.
const SIZES: (i16, i16) = (55, 110);
const STEP: i16 = 5;
/// Half way across a screen in portrait.
const MIDDLE: i16 = 200;

/// How far a button may come in from its side, and how high it may reach. The rest is for the field and Pause.
fn limits(orientation: Orientation) -> (i16, i16) {
    match orientation {
        Orientation::Portrait => (MIDDLE + SIZES.1, 280),
        Orientation::Landscape => (270, 300),
    }
}

pub fn within_limits(spot: Spot, orientation: Orientation) -> Spot {
    let (size, (reach, top)) = (spot.size.clamp(SIZES.0, SIZES.1), limits(orientation));
    let half_width = Spot { size, ..spot }.half_width();
    let inward = spot.x.saturating_abs().clamp(half_width, reach - half_width);
    Spot::new(if spot.x < 0 { -inward } else { inward }, spot.y.clamp(size / 2, top - size / 2), size)
}

/// One that passes the middle, or in landscape the edge of the field, goes over to the other thumb.
pub fn nudged(spot: Spot, [right, up, larger]: [i16; 3], orientation: Orientation) -> Spot {
    let x = spot.x + right * STEP;
    let innermost =
        if orientation == Orientation::Portrait { MIDDLE } else { limits(orientation).0 - spot.half_width() };
    let x = if right != 0 && x.abs() > innermost { -x.signum() * innermost } else { x };
    Spot::new(x, spot.y + up * STEP, spot.size + larger * STEP)
}

/// Whether any button lies over another. In landscape the field stands between the two thumbs.
pub fn have_overlap(settings: &Settings, orientation: Orientation) -> bool {
    let width = if orientation == Orientation::Portrait { 2 * MIDDLE } else { 8 * MIDDLE };
    let overlap = |one: Spot, other: Spot| {
        let apart = (one.x.rem_euclid(width) - other.x.rem_euclid(width)).abs();
        apart < one.half_width() + other.half_width() && (one.y - other.y).abs() < (one.size + other.size) / 2
    };
    let spots: Vec<_> = settings.buttons(orientation).map(|(_, spot)| spot).collect();
    spots.iter().enumerate().any(|(index, &one)| spots[..index].iter().any(|&other| overlap(one, other)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Preset {
    /// The usual one: a thumb moves the piece, and the other rotates and drops it.
    TwoThumbs,
    /// As on a gamepad, where up is the hard drop.
    Cross,
    /// All within reach of one thumb.
    OneHand,
}

impl Preset {
    /// `None` for the usual spots.
    pub fn spots(self, orientation: Orientation) -> Option<Spots> {
        let lift = if orientation == Orientation::Portrait { 0 } else { 14 };
        // In the order of `TOUCH_BUTTONS`.
        let middles = match self {
            Self::TwoThumbs => return None,
            Self::Cross => {
                [(42, 93), (158, 93), (-126, 60), (-44, 60), (100, 32), (100, 154), (-44, 124), (-126, 124)]
            }
            Self::OneHand => [
                (-204, 93),
                (-44, 93),
                (-204, 154),
                (-44, 154),
                (-124, 32),
                (-124, 93),
                (-124, 154),
                (-204, 32),
            ],
        };
        Some(middles.map(|(x, y)| Spot::new(x, y + lift, 57)))
    }
}

impl Labelled for Preset {
    fn label(self) -> Text {
        match self {
            Self::TwoThumbs => text::RESET_BUTTONS,
            Self::Cross => text::CROSS,
            Self::OneHand => text::ONE_HAND,
        }
    }
}
