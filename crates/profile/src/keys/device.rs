//! What the player has in hand.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum Device {
    #[default]
    Keyboard,
    Touch,
    Pad,
}
