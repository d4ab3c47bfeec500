//! The dialog's pages, and what their buttons and dials do.

use strum::VariantArray;

use super::{AppState, Category, Dial, Effect, Page, Pause, Request, Reviewing, Setting};
use crate::engine::{Mode, RuleSet};
use crate::input::Action;
use crate::sound::Sound;
use crate::text;

pub enum Dialog {
    Page(Page),
    /// The controls, waiting for a key for this action.
    Binding(Action),
    Records(Category),
    Share {
        link: String,
    },
    Review(Box<Reviewing>),
}

impl AppState {
    /// A dialog pauses whatever is behind it.
    pub(super) fn open(&mut self, dialog: Dialog) {
        self.release_all();
        self.pause(Pause::ByPlayer);
        if let Some(viewer) = &mut self.viewer {
            viewer.playing = false;
        }
        self.close_dialog();
        self.dialog = Some(dialog);
    }

    pub(super) fn close_dialog(&mut self) {
        if self.dialog.take().is_some() {
            self.coaching.cancel_review();
            for done_with in [text::COPIED, text::COPY_BY_HAND, text::IMPORTED] {
                self.notices.withdraw(done_with);
            }
        }
    }

    pub(super) fn request(&mut self, request: Request) {
        match request {
            Request::Tap(action) => self.tap(action),
            Request::Open(Page::Records) => self.open(Dialog::Records(self.category())),
            Request::Open(page) => self.open(Dialog::Page(page)),
            Request::CloseDialog => self.close_dialog(),
            Request::Dismiss(index) => self.notices.dismiss(index),
            Request::Set(setting, value) => self.set(setting, value.into()),
            Request::Bind(action) => {
                // A second press of the button gives up.
                let waiting = matches!(self.dialog, Some(Dialog::Binding(other)) if other == action);
                self.open(if waiting { Dialog::Page(Page::Controls) } else { Dialog::Binding(action) });
            }
            Request::Unbind(index) if index < self.settings.bindings.0.len() => {
                self.settings.bindings.0.remove(index);
                self.store.save_settings(&self.settings);
            }
            Request::Unbind(_) => {}
            Request::ResetKeys => {
                let old = std::mem::take(&mut self.settings.bindings);
                self.settings.bindings.learn_from(&old);
                self.store.save_settings(&self.settings);
            }
            Request::WatchStored(id) => self.with_stored_run(id, Self::watch_own),
            Request::RaceStored(id) => self.with_stored_run(id, Self::race),
            Request::Watch => self.with_shown_run(Self::watch_own),
            Request::Race => self.with_shown_run(Self::race),
            Request::Review => self.with_shown_run(Self::review),
            Request::TakeOver => self.take_over(),
            Request::CloseViewer => self.close_viewer(),
            Request::TryAgain(pieces) => self.try_again(pieces),
            Request::WatchCoach => self.watch_coach(),
            Request::RaceCoach(speed) => self.race_coach(speed),
            Request::CopyLink | Request::SendLink => {
                if let Some(Dialog::Share { link }) = &self.dialog {
                    let effect = if request == Request::CopyLink { Effect::Copy } else { Effect::Send };
                    self.effects.push(effect(link.clone()));
                }
            }
            Request::SaveRun => self.with_shown_run(Self::save_run),
            Request::Export => self.export(),
        }
    }

    pub(super) fn adjust(&mut self, dial: Dial, value: i64) {
        match (dial, &mut self.viewer, &mut self.dialog) {
            (Dial::Setting(setting), ..) => {
                self.set(setting, value);
                if i64::from(self.settings.get(setting)) == value {
                    self.notices.withdraw(text::CORRECTED);
                } else {
                    self.notices.quote(text::CORRECTED, self.lang().say(setting.spec().label).into());
                }
            }
            (Dial::ReplaySpeed, Some(viewer), _) => viewer.set_speed(value),
            (Dial::ReplayTime, Some(viewer), _) => viewer.seek_time(value.try_into().unwrap_or(0)),
            (Dial::RecordsRules, _, Some(Dialog::Records(category))) => {
                category.0 = RuleSet::VARIANTS[Setting::Rules.nearest_to(value) as usize];
            }
            (Dial::RecordsMode, _, Some(Dialog::Records(category))) => {
                category.1 = Mode::VARIANTS[Setting::Mode.nearest_to(value) as usize];
            }
            _ => {}
        }
    }

    pub(super) fn set(&mut self, setting: Setting, value: i64) {
        self.settings.set(setting, value);
        self.store.save_settings(&self.settings);
        match setting {
            Setting::Language if self.address.language().is_some() => {
                self.address.forget_language();
                self.effects.push(Effect::SetQuery(self.address.query()));
            }
            Setting::Sound | Setting::Volume => self.sound(Sound::Move),
            _ => {}
        }
    }

    pub(super) fn bind(&mut self, action: Action, control: &str, legend: Option<char>) {
        if self.settings.bindings.add(action, control, legend) {
            self.store.save_settings(&self.settings);
            self.dialog = Some(Dialog::Page(Page::Controls));
        }
    }
}
