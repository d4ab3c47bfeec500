//! The places within reach, as the moves of a position and as inputs for its game.

use engine::{Button, DAS_CHARGED, DAS_REPEAT, Frame, Game, Input, Ms, time_of_frame};

use super::timing::between_presses;
use super::{Stack, TimedRoute, Timing, timed_routes};
use crate::protocol::{ClassicState, LivePosition, PlayStyle};
use crate::trial::Trial;
use crate::{Choice, Placement, Search};

/// Soft drop takes two frames a row, so from this gravity up it gains less than a charged DAS is worth.
const TOO_FAST_TO_PUSH: Frame = 4;

impl LivePosition {
    /// `None` under any other rules than Classic's.
    pub fn timed_routes(&self) -> Option<Vec<TimedRoute>> {
        Timing::of(self).map(|timing| timed_routes(&Stack::of(&self.board), self.piece, &timing))
    }

    pub fn timed_route(&self, choice: Choice) -> Option<TimedRoute> {
        self.timed_routes()?.into_iter().find(|it| it.piece == choice.placement.piece)
    }

    #[must_use]
    pub(crate) fn before_spawn(self) -> Self {
        Self { classic: self.classic.map(ClassicState::before_spawn), ..self }
    }
}

impl TimedRoute {
    pub fn choice(&self) -> Choice {
        Choice { hold: false, placement: Placement::plain(self.piece) }
    }

    /// Its inputs for the `game` that it was found in, up to the lock. If that would come after `due`, soft drop
    /// hurries it.
    pub fn timed_inputs(self, game: &Game, timing: &Timing, due: Ms) -> Vec<(Ms, Input)> {
        let rows = game.piece().map_or(0, |piece| piece.y - self.piece.y) as Frame;
        let is_late = game.time_of(game.frame() + timing.frames_after(rows).1) > due;
        let pushes = is_late && timing.frames_a_row > TOO_FAST_TO_PUSH;
        let mut trial = Trial::of(game);
        if !pushes {
            trial.send_by_frames(game, self.inputs(timing));
            return trial.inputs;
        }
        let (approach, late) = self.split();
        trial.send_by_frames(game, approach.inputs(timing));
        if let Some((frame, button)) = late {
            let (now, rested) = (game.frame(), trial.game.frame() + between_presses(timing.style));
            let row = game.piece().map_or(0, |piece| piece.y) - timing.rows_fallen(frame) as i8;
            trial.wait_until(game.time_of(rested.min(now + frame - 1)));
            trial.lower_to(row);
            trial.send_at(trial.game.now(), Input::Press(button));
            trial.send_at(game.time_of(trial.game.frame() + 1), Input::Release(button));
        }
        let rows = trial.game.piece().map_or(0, |piece| piece.y - self.piece.y) as Frame;
        let after_keys = game.time_of(trial.game.frame() + 1);
        trial.push_down(after_keys.max(due.saturating_sub(time_of_frame(2 * rows + 3))));
        trial.inputs
    }
}

/// The inputs that lock the falling piece where it is.
pub fn push_down(game: &Game) -> Vec<(Ms, Input)> {
    let mut trial = Trial::of(game);
    trial.push_down(game.time_of(game.frame() + 1));
    trial.inputs
}

/// While `game` waits for a piece: the side key to have down when it comes, and the first time to press it. The
/// choice is made without the preview, which shows only at the spawn.
pub fn key_to_hold(game: &Game, style: PlayStyle) -> Option<(Ms, Button)> {
    let is_charged = game.counters()?.das >= DAS_CHARGED - DAS_REPEAT;
    let mut coming =
        Some(game.clone()).filter(|it| style == PlayStyle::Das && is_charged && it.piece().is_none())?;
    while coming.piece().is_none() && coming.step_towards(Ms::MAX) {}
    let position = LivePosition { previews: Vec::new(), ..LivePosition::of(&coming)?.before_spawn() };
    let best = Search::for_game(&position.setup).best(&position, &position.sound_choices())?;
    let rested = game.side_press_frame().map_or(0, |frame| frame + between_presses(style) - 1);
    let time = Some(game.time_of(rested).max(game.now())).filter(|&time| time < coming.now())?;
    Some((time, position.timed_route(best.choice)?.held_key()?))
}

impl Trial {
    fn send_at(&mut self, time: Ms, input: Input) {
        self.wait_until(time);
        self.send(input);
    }

    /// The frames are counted from `start`.
    fn send_by_frames(&mut self, start: &Game, inputs: Vec<(Frame, Input)>) {
        for (frame, input) in inputs {
            self.send_at(start.time_of(start.frame() + frame - 1), input);
        }
    }

    /// Holds soft drop until the piece is down to `row`, or goes no further.
    fn lower_to(&mut self, row: i8) {
        let is_above = |trial: &Self| trial.is_falling() && trial.game.piece().is_some_and(|it| it.y > row);
        if is_above(self) {
            self.send_at(self.game.now(), Input::Press(Button::SoftDrop));
            while let Some(time) = self.game.next_deadline().filter(|_| is_above(self)) {
                self.wait_until(time);
            }
            self.send_at(self.game.now(), Input::Release(Button::SoftDrop));
        }
    }

    /// Without gravity the first push stops on the stack, and the second locks.
    fn push_down(&mut self, mut from: Ms) {
        while self.is_falling() {
            self.wait_until(from);
            self.lower_to(i8::MIN);
            from = self.game.time_of(self.game.frame() + 6);
        }
    }
}
