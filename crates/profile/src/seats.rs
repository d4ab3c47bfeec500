//! The keys, pad buttons and handling of two players on one device. Only what differs from the defaults
//! is kept, as fields of the settings.

use engine::Handling;

use super::{Setting, Settings};
use crate::keys::{Action, Control, Device, HALVES};

const SEATS: [&str; 2] = ["first", "second"];
const PREFIX: &str = "seat-";
/// The first seat has the player's own.
pub const HANDLING: [Setting; 4] = [Setting::Das, Setting::Arr, Setting::Dcd, Setting::Sdf];

impl Settings {
    /// What a seat presses for an action, on its half of the keyboard or on its pad.
    pub fn seat_control(&self, seat: usize, device: Device, action: Action) -> Option<Control> {
        self.chosen_control(seat, device, action).or_else(|| match device {
            Device::Pad => self.bindings.on(device, action).next().map(|it| it.control.clone()),
            _ => HALVES.iter().find(|(other, _)| *other == action).map(|(_, keys)| Control::key(keys[seat])),
        })
    }

    pub fn seat_action(&self, seat: usize, control: &Control) -> Option<Action> {
        let device = control.device();
        let mut actions = HALVES.iter().map(|&(action, _)| action);
        actions.find(|&action| self.seat_control(seat, device, action).as_ref() == Some(control)).or_else(
            || {
                // The stick, and any second button that the player's own pad has for an action.
                let action = self.bindings.action(control, None).filter(|_| device == Device::Pad)?;
                (action.button().is_some() && self.chosen_control(seat, device, action).is_none())
                    .then_some(action)
            },
        )
    }

    /// Whatever had `control` gets this action's old one, so no two share it and none is left without.
    pub fn bind_seat(&mut self, seat: usize, action: Action, control: &Control) {
        let device = control.device();
        let sharers = if device == Device::Pad { seat..seat + 1 } else { 0..2 };
        let holder = sharers
            .flat_map(|seat| HALVES.iter().map(move |&(action, _)| (seat, action)))
            .find(|&(seat, action)| self.seat_control(seat, device, action).as_ref() == Some(control));
        if let Some(((other_seat, other), old)) = holder.zip(self.seat_control(seat, device, action)) {
            self.extra.set(&control_name(other_seat, device, other), &old.name());
        }
        self.extra.set(&control_name(seat, device, action), &control.name());
    }

    /// These settings, with the handling of that seat.
    pub fn of_seat(&self, seat: usize) -> Self {
        let mut own = if seat == 0 { self.clone() } else { Self::default() };
        for setting in HANDLING.into_iter().filter(|_| seat > 0) {
            // What cannot be read leaves the default.
            let _ = self.extra.get(&handling_name(setting)).map(|text| own.value_mut(setting).read(text));
        }
        own
    }

    pub fn seat_handling(&self, seat: usize) -> Handling {
        self.of_seat(seat).handling()
    }

    pub fn set_seat_handling(&mut self, seat: usize, setting: Setting, typed: &str) {
        let mut own = self.of_seat(seat);
        let _ = own.value_mut(setting).read(typed);
        match seat {
            0 => self.copy(setting, &own),
            _ => self.extra.set(&handling_name(setting), &own.text(setting)),
        }
    }

    pub fn reset_seats(&mut self) {
        self.extra.remove(is_of_a_seat);
    }

    pub fn has_same_seats(&self, other: &Self) -> bool {
        let counts = |(name, _): &(&str, &str)| is_of_a_seat(name);
        self.extra.iter().filter(counts).eq(other.extra.iter().filter(counts))
    }

    fn chosen_control(&self, seat: usize, device: Device, action: Action) -> Option<Control> {
        Control::named(self.extra.get(&control_name(seat, device, action))?)
            .filter(|it| it.device() == device)
    }
}

pub(crate) fn is_of_a_seat(name: &str) -> bool {
    name.starts_with(PREFIX)
}

fn control_name(seat: usize, device: Device, action: Action) -> String {
    [PREFIX, SEATS[seat], if device == Device::Pad { "-pad-" } else { "-key-" }, action.key().name].concat()
}

fn handling_name(setting: Setting) -> String {
    [PREFIX, SEATS[1], "-", setting.into()].concat()
}
