//! Copies of a game along its run, so that a seek or a rewind is as quick in a long run as in a short one.

use engine::Setup;

use super::{Playhead, Run};

/// In inputs and timers.
const STEPS_APART: u32 = 4096;

/// False for every checkpoint up to some point of the run, and true from there on.
type IsTooLate<'a> = &'a dyn Fn(&Playhead) -> bool;

#[derive(Clone, Debug)]
pub(super) struct Checkpoints {
    /// The first is the start of the run, which is never too late.
    heads: Vec<Playhead>,
    steps_since_last: u32,
}

impl Checkpoints {
    pub fn new(setup: Setup) -> Self {
        Self { heads: vec![Playhead::new(setup)], steps_since_last: 0 }
    }

    /// [`Playhead::step`] towards the end of `run`, for a playhead that is past every checkpoint.
    pub fn step(&mut self, head: &mut Playhead, run: &Run) -> bool {
        let stepped = head.step(&run.log, run.end());
        if stepped {
            self.count_step(|| head.clone());
        }
        stepped
    }

    pub fn count_step(&mut self, head: impl FnOnce() -> Playhead) {
        self.steps_since_last = (self.steps_since_last + 1) % STEPS_APART;
        if self.steps_since_last == 0 {
            self.heads.push(head());
        }
    }

    pub fn last_before(&self, is_too_late: IsTooLate) -> Playhead {
        self.heads[self.count_before(is_too_late) - 1].clone()
    }

    pub fn before(&self, is_too_late: IsTooLate) -> Self {
        Self { heads: self.heads[..self.count_before(is_too_late)].to_vec(), steps_since_last: 0 }
    }

    fn count_before(&self, is_too_late: IsTooLate) -> usize {
        self.heads.partition_point(|head| !is_too_late(head)).max(1)
    }
}
