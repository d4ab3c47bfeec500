//! The coach at the controls of a game of its own.

use engine::{Button, Game, Input, Locking, Ms, Repeats, Setup};
use replay::{Marks, Recording};

use super::hands::inputs_for;
use crate::classic::{self, Timing};
use crate::protocol::{Answer, LivePosition, PlayStyle, Speed};
use crate::versus::Skill;
use crate::{Choice, Search, SurvivalJudge};

/// The game time in one answer.
const STRETCH: Ms = 5000;
/// Lost time beyond this is not made up.
const MOST_BEHIND: Ms = 2000;
/// A soft drop slower than this a row would bore the viewer and lose a race.
const SLOWEST_DOWN: Ms = 150;

pub struct Player {
    recording: Recording,
    speed: Speed,
    /// In Classic.
    style: PlayStyle,
    /// When the last piece was meant to drop.
    due: Ms,
}

impl Player {
    pub fn new(setup: Setup, speed: Speed) -> Self {
        Self::with_style(setup, speed, speed.play_style())
    }

    pub fn with_style(setup: Setup, speed: Speed, style: PlayStyle) -> Self {
        let mut player = Self { recording: Recording::new(0, setup, Marks::COACH), speed, style, due: 0 };
        player.await_piece();
        player.due = player.recording.game().now();
        player
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// `None` once the game is over.
    pub fn position(&self) -> Option<LivePosition> {
        Some(LivePosition::of(self.recording.game())?.with_style(self.style))
            .filter(|_| !self.recording.is_over())
    }

    /// Plays whole pieces for a few seconds, and returns what that added to the run.
    pub fn play_on(&mut self) -> Answer {
        let search = Search::for_game(self.recording.game().setup());
        let (mut cursor, until) = (self.recording.run().log.end(), self.recording.game().now() + STRETCH);
        while self.recording.game().now() < until && self.play_piece(&search) {}

        let run = self.recording.run();
        let mut inputs = Vec::new();
        while let Some((input, after)) = run.log.read(cursor) {
            inputs.push((after.time, input));
            cursor = after;
        }
        Answer::Played { inputs, stop: run.stop, digest: run.digest }
    }

    /// Makes the best move that gravity allows. Returns false if the game was already over.
    pub fn play_piece(&mut self, search: &Search) -> bool {
        let Some(position) = self.position() else { return false };
        let (mut search, mut choices) = (*search, position.sound_choices());
        let is_straight = |choice: &Choice| {
            position
                .route(*choice)
                .is_some_and(|route| route.keys.iter().all(|key| key.0 != Button::SoftDrop))
        };
        if has_slow_down(&position) && choices.iter().any(is_straight) {
            choices.retain(is_straight);
            // The scoring judge would build slots for T-spins that never come.
            search.judge = &SurvivalJudge::TUNED;
        }
        while let Some(best) = search.best(&position, &choices) {
            if self.play(best.choice) {
                return true;
            }
            choices.retain(|&choice| choice != best.choice);
        }
        self.give_up();
        true
    }

    /// Makes a move and waits for the next piece. Returns false, having done nothing, if it cannot.
    pub fn play(&mut self, choice: Choice) -> bool {
        let game = self.recording.game();
        let (now, locked, period) = (game.now(), game.tally().pieces, period(game, self.speed));
        // After a slow piece it catches up with its schedule, but without a burst of speed.
        let due = (self.due + period).clamp(now.saturating_sub(MOST_BEHIND), now + period);
        let Some(inputs) = self.inputs_for(choice, due.max(now + period * 3 / 5)) else {
            return false;
        };
        self.due = due;
        self.send(inputs);
        self.await_lock(locked);
        true
    }

    fn inputs_for(&self, choice: Choice, due: Ms) -> Option<Vec<(Ms, Input)>> {
        let (game, position) = (self.recording.game(), self.position()?);
        match Timing::of(&position) {
            Some(timing) => Some(position.timed_route(choice)?.timed_inputs(game, &timing, due)),
            None => inputs_for(game, choice, due),
        }
    }

    fn send(&mut self, inputs: Vec<(Ms, Input)>) {
        for (time, input) in inputs {
            self.recording.advance_to(time);
            self.recording.apply(input);
        }
    }

    fn give_up(&mut self) {
        let (game, locked) = (self.recording.game(), self.recording.game().tally().pieces);
        let drop = vec![(game.now(), Input::Press(Button::HardDrop))];
        self.send(if game.rules().has(Button::HardDrop) { drop } else { classic::push_down(game) });
        self.await_lock(locked);
    }

    fn await_lock(&mut self, locked: u32) {
        while self.recording.game().tally().pieces == locked && self.await_deadline() {}
        let early = classic::key_to_hold(self.recording.game(), self.style);
        self.send(early.map(|(time, button)| (time, Input::Press(button))).into_iter().collect());
        self.await_piece();
    }

    fn await_piece(&mut self) {
        while self.recording.game().piece().is_none() && self.await_deadline() {}
    }

    fn await_deadline(&mut self) -> bool {
        if self.recording.is_over() {
            return false;
        }
        self.recording.advance_to(self.recording.game().next_deadline().unwrap_or(Ms::MAX));
        true
    }
}

/// The time that the coach means to take over a piece.
fn period(game: &Game, speed: Speed) -> Ms {
    // Where only the beat of gravity locks a piece, a slow beat would make all the speeds the same.
    let least =
        if game.locking() == Locking::OnBeat { game.rules().gravity_at(game.tally().level) } else { 0 };
    match speed {
        Speed::Level(level) => {
            let period = Skill::of(level).period;
            // From one beat at the top level to three at the first.
            period.max(least * (period + 1250) / 1500)
        }
        Speed::Easy => (3 * least).max(3333),
        Speed::Gentle => (2 * least).max(1667),
        Speed::Steady => (4 * least / 3).max(833),
        Speed::Quick => (7 * least / 6).max(555),
        Speed::Swift => 400,
        Speed::Fierce => 250,
    }
}

fn has_slow_down(LivePosition { setup, level, .. }: &LivePosition) -> bool {
    let row = setup.rules().gravity_at(*level).checked_div(setup.handling().soft_drop.get().into());
    setup.rules().repeats == Repeats::Handling && setup.mode_rules().gravity && row > Some(SLOWEST_DOWN)
}
