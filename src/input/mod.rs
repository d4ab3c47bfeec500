//! Every key, console button, gesture and pad button becomes an [`Action`] here.

mod bindings;
mod control;
mod device;
mod early;
mod gesture;
mod held;
mod key_press;
mod keys;
pub mod pad;

pub use bindings::{Binding, Bindings};
pub use control::Control;
pub use device::Device;
pub use early::{EarlyPresses, is_leading_in};
pub use gesture::{Gesture, Point};
pub use held::{Held, Holder};
pub use key_press::{Focus, KeyPress, code_of_key};
pub use keys::{Action, HALVES, KEYS, Key};
