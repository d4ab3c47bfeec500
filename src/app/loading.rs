//! Stands in for a screen until its code has come.

use engine::{Mode, Setup};
use round::PageTime;

use super::router::Part;
use super::{Context, Cover, Effect, Event, Message, Reload, Route, Screen, ScreenKind, Status};
use crate::input::Action;
use crate::text::Text;

pub struct Loading {
    route: Route,
    part: Part,
    link: Option<String>,
    /// The player has already pressed a key that starts a game, and need not press it again.
    is_started: bool,
    pub has_failed: bool,
}

pub struct LoadAgain;

impl Message for LoadAgain {
    type Screen = Loading;

    fn apply(self, loading: &mut Loading, context: &mut Context) {
        loading.has_failed = false;
        context.effect(Effect::Load(loading.part));
    }
}

impl Loading {
    pub(super) fn new(route: Route, part: Part, context: &Context) -> Self {
        // Any other route leaves the address to the screens that are open.

        let link = context.address.link().filter(|_| route.is_link()).map(String::from);
        Self { route, part, link, is_started: false, has_failed: false }
    }

    fn is_for_saved_game(&self) -> bool {
        matches!(self.route, Route::Match(..))
    }
}

impl Screen for Loading {
    fn kind(&self) -> ScreenKind {
        if self.dialog_title().is_some() { ScreenKind::Dialog } else { ScreenKind::Loading }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => context.effect(Effect::Load(self.part)),
            Event::Action(Action::HardDrop | Action::Pause) => self.is_started = !self.is_for_saved_game(),
            Event::Loaded(part, false) => self.has_failed |= part == self.part,
            Event::Loaded(part, true) if part == self.part => {
                context.replace(self.route.clone());
                if self.is_started && context.cover.is_none() {
                    context.then_press(Action::HardDrop);
                }
            }
            // The player has gone on to something else.
            Event::Covered if context.cover == Some(Cover::Screen) && !self.is_for_saved_game() => {
                context.close()
            }
            _ => {}
        }
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    fn reload(&self) -> Reload {
        Reload::Hidden
    }

    fn dialog_title(&self) -> Option<Text> {
        self.route.dialog_title()
    }

    fn status(&self, _: PageTime) -> Status {
        if self.is_for_saved_game() { Status::Paused } else { Status::Ready }
    }

    fn setup(&self, context: &Context) -> Option<Setup> {
        matches!(self.route, Route::Versus).then(|| context.settings().setup(Mode::Versus, 0))
    }
}
