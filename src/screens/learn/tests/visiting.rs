//! A tab that is in Learn.

use coach::puzzle::{Puzzle, PuzzleAnswer, PuzzleStep};
use engine::Button;
use profile::progress::Progress;

use crate::app::tests::tab::{Tab, key_of};
use crate::app::{Command, Effect};
use crate::screens::learn::content::Exercise;
use crate::screens::learn::{Instructions, Learn};

pub fn link(puzzle: &str) -> String {
    Puzzle::parse(puzzle).unwrap().fragment()
}

pub fn solution(exercise: Exercise) -> Vec<PuzzleStep> {
    let Some(PuzzleAnswer::Solution(steps)) = exercise.solve() else { panic!("{exercise:?} is unsolved") };
    steps
}

impl Tab {
    pub fn follow_link(&mut self, fragment: &str) {
        self.send(Command::Fragment(fragment.into()));
    }

    pub fn instructions(&self) -> Instructions {
        self.read(Instructions::of).expect("no position is on the field")
    }

    pub fn verdict(&self) -> Option<bool> {
        self.instructions().verdict.map(|it| it.0)
    }

    pub fn is_at_hub(&self) -> bool {
        self.state.screen().is_some_and(Learn::is_at_hub)
    }

    pub fn progress(&self) -> Progress {
        Progress::of(self.records())
    }

    pub fn fragment(&self) -> Option<&str> {
        self.effects
            .iter()
            .rev()
            .find_map(|it| if let Effect::SetFragment(it) = it { Some(&**it) } else { None })
    }

    /// With the default keys. One that makes several steps is kept down.
    pub fn key_in(&mut self, steps: &[PuzzleStep]) {
        for &(button, times) in steps.iter().flat_map(|step| &step.keys) {
            let code = key_of(button);
            let from = self.game().piece().unwrap();
            self.hold(code);
            while times > 1
                && self.game().piece().is_some_and(|at| at.x.abs_diff(from.x) + at.y.abs_diff(from.y) < times)
            {
                self.wait(self.state.next_deadline().expect("the key repeats") - self.now);
            }
            self.send(Command::KeyUp(code.into()));
            self.wait(if button == Button::HardDrop { 1000 } else { 50 });
        }
    }
}
