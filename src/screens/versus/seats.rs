//! The dialog for the keys and handling of two players.

use profile::{Setting, Settings};

use super::players::device_of;
use crate::app::{Claim, Context, Message, Press, Screen, ScreenKind};
use crate::input::{Action, Device, KeyPress, pad};
use crate::text::{self, Text};

#[derive(Default)]
pub struct Seats {
    /// The seat and action to which the next press will be bound.
    pub awaited: Option<(usize, Action)>,
}

#[derive(Clone)]
pub enum SeatsMessage {
    /// Wait for a key or a pad's button for this seat's action. A second time gives up.
    Bind(usize, Action),
    SetHandling(usize, Setting, String),
    GiveUpPad(usize),
    Reset,
}

impl Message for SeatsMessage {
    type Screen = Seats;

    fn apply(self, seats: &mut Seats, context: &mut Context) {
        match self {
            SeatsMessage::Bind(seat, action) => {
                seats.awaited = Some((seat, action)).filter(|&it| seats.awaited != Some(it))
            }
            SeatsMessage::SetHandling(seat, setting, typed) => {
                context.change_settings(|settings| settings.set_seat_handling(seat, setting, &typed));
            }
            SeatsMessage::GiveUpPad(seat) => context.controls.seat_pads[seat] = None,
            SeatsMessage::Reset => context.change_settings(Settings::reset_seats),
        }
    }
}

impl Screen for Seats {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn takes_key(&self, press: &KeyPress, _: &Context) -> bool {
        self.awaited.is_some() && press.can_answer_prompt()
    }

    fn claim(&mut self, Press { control, key, .. }: Press, context: &mut Context) -> Claim {
        let Some((seat, action)) = self.awaited else { return Claim::Free };
        if key.is_some_and(KeyPress::is_meta) || !control.can_be_bound() {
            context.notices.tell(text::CANNOT_BE_BOUND);
            return Claim::Taken;
        }
        // A seat's own pad may well want B, so there only Start gives up.
        let is_back = *control == pad::BACK && device_of(seat, context) != Device::Pad;
        if !(control.is_key("Escape") || *control == pad::START || is_back) {
            // A press on the other kind of device is not for this seat.
            if control.device() != device_of(seat, context) || key.is_some_and(|key| key.is_repeat) {
                return Claim::Taken;
            }
            context.change_settings(|settings| settings.bind_seat(seat, action, control));
        }
        context.notices.withdraw(text::CANNOT_BE_BOUND);
        self.awaited = None;
        Claim::Taken
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(text::KEYS_AND_HANDLING)
    }
}
