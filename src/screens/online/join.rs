//! Where a room's code is typed. An invitation that cannot be used leads here too, with the reason.

use netplay::{CodeError, RoomCode};

use crate::app::{Context, Event, Message, Reload, Route, Screen, ScreenKind};
use crate::input::Action;
use crate::text::{self, Text};

pub struct Join {
    pub typed: String,
    pub complaint: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JoinMessage {
    /// All that the field holds.
    Typed(String),
    /// These two are for a pad, which has keys on the screen.
    Add(char),
    Erase,
    Submit,
}

impl Join {
    pub const LINK: &str = "#join";

    pub(super) fn new(fault_of_link: Option<CodeError>) -> Self {
        let complaint = fault_of_link
            .map(|error| if error == CodeError::Old { text::OLD_INVITATION } else { text::BAD_INVITATION });
        Self { typed: String::new(), complaint }
    }

    fn submit(&mut self, context: &mut Context) {
        self.complaint = Some(match RoomCode::read(&self.typed) {
            Ok(code) => return context.replace(Route::Online(code.fragment())),
            Err(CodeError::TooShort) => text::CODE_TOO_SHORT,
            Err(CodeError::TooLong) => text::CODE_TOO_LONG,
            Err(CodeError::Mistyped) => text::CODE_MISTYPED,
            Err(CodeError::Old) => text::OLD_INVITATION,
        });
    }
}

impl Message for JoinMessage {
    type Screen = Join;

    fn apply(self, join: &mut Join, context: &mut Context) {
        join.complaint = None;
        match self {
            JoinMessage::Typed(typed) => join.typed = typed,
            JoinMessage::Add(character) => join.typed.push(character),
            JoinMessage::Erase => _ = join.typed.pop(),
            JoinMessage::Submit => join.submit(context),
        }
    }
}

impl Screen for Join {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Activity
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if matches!(event, Event::Action(Action::HardDrop | Action::Pause)) && !self.typed.is_empty() {
            self.submit(context);
        }
    }

    fn link(&self) -> Option<&str> {
        Some(Self::LINK)
    }

    fn reload(&self) -> Reload {
        if self.typed.is_empty() { Reload::Hidden } else { Reload::Never }
    }
}
