//! The result of a game alone, a race or a challenge.

mod advice;
mod medals;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "wasm32")]
mod view;

pub use advice::Advice;
pub use medals::Medals;
use round::{PageTime, Round};

use crate::app::game::{Beginning, Finished};
use crate::app::{Context, Event, Reload, Route, Screen, ScreenKind, Status, meaning_before_start, router};
use crate::input::Action;
use crate::text::{self, Text};
use crate::widgets::Picture;

pub struct GameResult(pub Finished);

impl GameResult {
    /// The id of the game, if the player left it and it waits on the list.
    fn left_game(&self, context: &Context) -> Option<u32> {
        let round = &self.0.round;
        Some(context.profile().games.get(round.run().id).filter(|_| !round.is_over())?.entry.id)
    }

    fn allows_rewind(&self) -> bool {
        !profile::Category::of(&self.0.round.run().setup).is_versus()
    }
}

impl Screen for GameResult {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Result
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Action(Action::Rewind) if !self.allows_rewind() => {}
            // After Restart, what there is to take back is the Restart.
            Event::Action(Action::Rewind) if let Some(id) = self.left_game(context) => {
                context.open(Route::Continue(id))
            }
            Event::Action(Action::Rewind) if let Some(round) = context.rewound(&mut self.0.round, false) => {
                context.open(router::play(round, Beginning::Continued));
            }
            _ if self.0.handle(event, context) => {
                let game = context.game_like(self.0.round.take());
                context.close();
                context.open(game);
            }
            _ => {}
        }
    }

    fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.0.deadline(now)
    }

    fn reload(&self) -> Reload {
        Reload::Hidden
    }

    fn is_guarded(&self, now: PageTime) -> bool {
        self.0.is_guarded(now)
    }

    fn meaning(&self, action: Action, context: &Context) -> Option<Text> {
        match action {
            Action::Rewind if !self.allows_rewind() => None,
            Action::Rewind => Some(self.left_game(context).map_or(text::REWIND, |_| text::RESUME)),
            _ => meaning_before_start(action),
        }
    }

    fn status(&self, now: PageTime) -> Status {
        self.0.status(now)
    }

    fn round(&self) -> Option<&Round> {
        Some(&self.0.round)
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        Some(&mut self.0.round)
    }

    fn picture(&self, context: &Context) -> Option<Picture> {
        Some(self.0.picture(context.now))
    }
}
