//! Every key, console button, gesture and pad button becomes an [`Action`] here.

mod bindings;
mod control;
mod device;
mod gesture;
mod held;
mod key_press;
mod keys;
pub mod pad;

pub use bindings::{Binding, Bindings};
pub use control::Control;
pub use device::Device;
pub use gesture::{Gesture, Point};
pub use held::{Held, Holder};
pub use key_press::{Focus, KeyPress};
pub use keys::{Action, HALVES, KEYS, Key};
