//! The settings, with their pages for the keys and for export and import.

#[cfg(target_arch = "wasm32")]
mod view;

use std::sync::Arc;

use crate::app::{Claim, Context, Message, Page, Press, Screen, ScreenKind};
use crate::input::{Action, Bindings, Control, KeyPress, pad};
use crate::text::{self, Text};

pub struct SettingsPage {
    page: Page,
    /// The action to which the next press will be bound.
    pub awaited: Option<Action>,
    /// The action whose wait a pad's B has just given up. The player may have meant to bind B.
    pub given_up_by_pad: Option<Action>,
    /// The text of the export that has just been made.
    pub exported: Option<Arc<str>>,
}

#[derive(Clone, Debug)]
pub enum SettingsMessage {
    /// Wait for a key for this action. A second time gives up.
    Bind(Action),
    /// For Esc and a pad's B, which would otherwise give up the wait.
    BindTo(Action, Control),
    Unbind(Action, Control),
    ResetKeys,
    Export,
}

impl Message for SettingsMessage {
    type Screen = SettingsPage;

    fn apply(self, page: &mut SettingsPage, context: &mut Context) {
        match self {
            SettingsMessage::Bind(action) => {
                (page.awaited, page.given_up_by_pad) =
                    ((page.awaited != Some(action)).then_some(action), None);
            }
            SettingsMessage::BindTo(action, control) => page.bind(action, control, None, context),
            SettingsMessage::Unbind(action, control) => {
                context.change_settings(|it| it.bindings.remove(action, &control))
            }
            SettingsMessage::ResetKeys => {
                context.change_settings(|it| it.bindings.replace(Bindings::default()))
            }
            SettingsMessage::Export => page.exported = Some(context.export().into()),
        }
    }
}

impl SettingsPage {
    pub fn new(page: Page) -> Self {
        Self { page, awaited: None, given_up_by_pad: None, exported: None }
    }

    fn bind(&mut self, action: Action, control: Control, legend: Option<char>, context: &mut Context) {
        if context.change_settings(|settings| settings.bindings.add(action, control, legend)) {
            (self.awaited, self.given_up_by_pad) = (None, None);
            context.notices.withdraw(text::CANNOT_BE_BOUND);
        }
    }
}

impl Screen for SettingsPage {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn takes_key(&self, press: &KeyPress, _: &Context) -> bool {
        self.awaited.is_some() && press.can_answer_prompt()
    }

    fn claim(&mut self, Press { control, key, .. }: Press, context: &mut Context) -> Claim {
        let Some(action) = self.awaited else { return Claim::Free };
        match key {
            Some(key) if key.is_repeat => {}
            Some(key) if key.is_meta() => context.notices.tell(text::CANNOT_BE_BOUND),
            _ if control.is_key("Escape") => self.awaited = None,
            _ if *control == pad::BACK => (self.awaited, self.given_up_by_pad) = (None, Some(action)),
            _ => self.bind(action, control.clone(), key.and_then(KeyPress::legend), context),
        }
        Claim::Taken
    }

    fn dialog_title(&self) -> Option<Text> {
        Some(self.page.title())
    }
}
