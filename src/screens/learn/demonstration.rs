//! A solution, played through the engine slowly enough to follow.

use coach::Keystroke;
use coach::puzzle::PuzzleStep;
use engine::{Game, Input, Ms};
use round::{PageTime, Round};

const BETWEEN_KEYS_MS: Ms = 550;

pub struct Demonstration {
    steps: Vec<PuzzleStep>,
    /// Each with its time in the game, and the step that it belongs to.
    inputs: Vec<(Ms, Input, usize)>,
    played: usize,
    /// When it began, on the page's clock and on the game's.
    start: (PageTime, Ms),
}

impl Demonstration {
    /// `game` must have the default handling.
    pub fn new(steps: Vec<PuzzleStep>, game: &Game, now: PageTime) -> Self {
        let (start, mut game, mut inputs) = ((now, game.now()), game.clone(), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            for (time, input) in step.inputs(&game, BETWEEN_KEYS_MS) {
                game.apply(time, input);
                inputs.push((time, input, index));
            }
        }
        Self { steps, inputs, played: 0, start }
    }

    pub fn advance(&mut self, round: &mut Round, now: PageTime) {
        let time = self.start.1 + (now - self.start.0).min(Ms::MAX as PageTime / 2) as Ms;
        while let Some(&(at, input, _)) = self.inputs.get(self.played).filter(|it| it.0 <= time) {
            round.go_to(at);
            round.apply(input);
            self.played += 1;
        }
        round.go_to(time.min(self.inputs.last().map_or(0, |it| it.0) + 2 * BETWEEN_KEYS_MS));
    }

    pub fn deadline(&self, game: &Game) -> Option<PageTime> {
        let next = [self.inputs.get(self.played).map(|it| it.0), game.next_deadline()];
        let last = self.inputs.last()?.0 + 2 * BETWEEN_KEYS_MS;
        let time = next.into_iter().flatten().min().filter(|&it| it <= last)?;
        Some(self.start.0 + PageTime::from(time - self.start.1))
    }

    pub fn is_over(&self) -> bool {
        self.played == self.inputs.len()
    }

    /// The keys for the piece in play, and how many of them have been pressed.
    pub fn keys(&self) -> (&[Keystroke], usize) {
        let Some(&(.., step)) = self.inputs.get(self.played).or(self.inputs.last()) else { return (&[], 0) };
        let is_press = |it: &&(Ms, Input, usize)| it.2 == step && matches!(it.1, Input::Press(_));
        (&self.steps[step].keys, self.inputs[..self.played].iter().filter(is_press).count())
    }
}
