//! A game alone, a race or a challenge, while it is being played.

#[cfg(target_arch = "wasm32")]
mod view;

use profile::{Category, Summary};
use replay::Marks;
use round::{PageTime, Pause, Round};

use crate::app::game::{Beginning, GameInProgress, Restart};
use crate::app::{Context, Cover, Event, Reload, Screen, ScreenKind, Status, router};
use crate::input::Action;
use crate::text::Text;

pub struct Play {
    game: GameInProgress,
}

impl Play {
    pub fn new(round: Round, beginning: Beginning) -> Self {
        Self { game: GameInProgress::new(round, beginning) }
    }

    fn restart(&mut self, context: &mut Context) {
        let next = match self.game.restart(context) {
            Some(Restart::Left(finished)) => router::result(finished),
            Some(Restart::Again(round)) => context.game_like(round),
            None => return,
        };
        context.open(next);
    }

    /// It stays the same screen, so that hints stay on.
    fn rewind(&mut self, context: &mut Context) {
        if self.game.give_way_to_newer(Pause::Interrupted, context) {
            return context.then_press(Action::Rewind);
        }
        let is_paused = !self.game.round.is_running();
        if let Some(round) = context.rewound(&mut self.game.round, is_paused) {
            self.game = GameInProgress::new(round, Beginning::Continued);
            self.game.begin(context);
        }
    }

    fn toggle_hint(&self, context: &mut Context) {
        let is_on = !context.coach.is_hinting()
            && self.game.allows_aids()
            && context.accepts_cost_of_aid(&self.game.round);
        context.coach.set_hinting(is_on);
    }

    /// A game is marked once advice is on the screen, and not for asking.
    fn mark_as_hinted(&mut self, context: &mut Context) {
        let run = self.game.round.run();
        // Advice for a copy is advice for the game that it was taken from.
        let is_original = |game: &&Summary| {
            run.marks.contains(Marks::TAKEN_OVER)
                && game.entry.id != run.id
                && (game.seed, game.entry.category) == (run.setup.seed(), Category::of(&run.setup))
        };
        let originals: Vec<_> =
            context.profile().games.all().iter().filter(is_original).map(|it| it.entry.id).collect();
        originals.into_iter().for_each(|id| context.mark_hinted(id));
        if run.marks.contains(Marks::HINTED) {
            return;
        }
        if context.store.has_newer_game() {
            return self.game.yield_to_other_tab(context);
        }
        context.bank_before_aid(&self.game.round);
        if let Some(recording) = self.game.round.recording_mut() {
            *recording = recording.clone().with_id(context.host.random());
            recording.mark(Marks::HINTED);
        }
        self.game.claim(context);
    }
}

impl Screen for Play {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Game
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let shows_advice = context.coach.advice().is_some() && context.cover != Some(Cover::Screen);
        if matches!(event, Event::Settled) && shows_advice {
            self.mark_as_hinted(context);
        }
        match event {
            Event::Action(Action::Restart) => self.restart(context),
            Event::Action(Action::Rewind) => self.rewind(context),
            Event::Action(Action::Hint) => self.toggle_hint(context),
            _ => self.game.handle(event, context).into_iter().for_each(|it| context.open(router::result(it))),
        }
    }

    fn back(&mut self, context: &mut Context) {
        self.game.back(context);
    }

    fn back_steps(&self) -> u32 {
        self.game.back_steps()
    }

    fn deadline(&self, now: PageTime) -> Option<PageTime> {
        self.game.deadline(now)
    }

    fn reload(&self) -> Reload {
        self.game.reload()
    }

    fn takes_pad(&self, now: PageTime) -> bool {
        self.game.is_under_way(now)
    }

    fn meaning(&self, action: Action, _: &Context) -> Option<Text> {
        self.game.meaning(action)
    }

    fn status(&self, _: PageTime) -> Status {
        self.game.status()
    }

    fn round(&self) -> Option<&Round> {
        Some(&self.game.round)
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        Some(&mut self.game.round)
    }
}
