//! A player who clears lines, through the tab's keys.

use engine::{Game, Input, Ms};
use testing::bot::Bot;
use testing::games::inputs_of;

use crate::app::tests::tab::{Tab, key_of};
use crate::app::{Command, Status};

impl Tab {
    /// Starts or resumes a game if need be, and plays until `done` or its end, at `key_ms` a key.
    pub fn play_well(&mut self, key_ms: Ms, done: impl Fn(&Game) -> bool) {
        self.play(0);
        self.send(Command::Tick);
        let mut plan = self.round().seat().recording().unwrap().clone();
        let (played, page_start, game_start) = (plan.run().log.end().count, self.now, plan.game().now());
        let page_time = |time: Ms| page_start + u64::from(time - game_start);
        Bot { key_ms, tricks: false }.play_until(&mut plan, done);
        for (time, input) in inputs_of(&plan.run().log).into_iter().skip(played as usize) {
            self.wait(page_time(time) - self.now);
            match input {
                Input::Press(button) => self.hold(key_of(button)),
                Input::Release(button) => self.send(Command::KeyUp(key_of(button).into())),
                _ => unreachable!("the bot only presses keys"),
            }
        }
        self.wait(page_time(plan.game().now()) - self.now);
        self.send(Command::ReleaseAll);
    }

    /// To the goal, and past the curtain.
    pub fn finish_well(&mut self, key_ms: Ms) {
        self.play_well(key_ms, |_| false);
        self.wait(2000);
        assert_eq!(self.status(), Status::Ready);
    }
}
