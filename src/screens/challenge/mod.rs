//! A friend's challenge, which has yet to be started.

#[cfg(target_arch = "wasm32")]
mod view;

use engine::Setup;
use replay::Challenge;

use crate::app::{Context, Event, Reload, Screen, ScreenKind, meaning_before_start};
use crate::input::Action;
use crate::text::Text;

pub struct ChallengeOffer {
    pub challenge: Challenge,
    /// The address's fragment, if that is where it came from.
    pub link: Option<String>,
}

impl Screen for ChallengeOffer {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Start
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Event::Action(Action::HardDrop | Action::Pause | Action::Restart | Action::Continue) = event {
            let game = context.answer_to(self.challenge);
            context.open(game);
        }
    }

    fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    fn reload(&self) -> Reload {
        Reload::Hidden
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        meaning_before_start(action)
    }

    fn setup(&self, _: &Context) -> Option<Setup> {
        Some(self.challenge.setup)
    }
}
