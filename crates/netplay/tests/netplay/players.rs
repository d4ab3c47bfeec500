//! Hands for a tab: the tests' greedy bot, one key at a time.

use std::collections::VecDeque;

use engine::{Button, Input};
use netplay::{RoomEvent, RoomStatus};
use replay::Log;
use testing::bot::Bot;

use crate::world::World;

pub struct Hands {
    tab: usize,
    key_ms: u64,
    /// After so many pieces it only drops them, so that a round ends.
    patience: u32,
    next_at: u64,
    plan: VecDeque<Button>,
    planned_for: Option<u32>,
}

impl Hands {
    pub fn new(tab: usize, key_ms: u64, patience: u32) -> Self {
        Self { tab, key_ms, patience, next_at: 0, plan: VecDeque::new(), planned_for: None }
    }

    pub fn play(&mut self, world: &mut World) {
        if world.status(self.tab) != RoomStatus::Playing {
            self.planned_for = None;
            return;
        }
        if world.now < self.next_at {
            return;
        }
        self.next_at = world.now + self.key_ms;
        world.tell(self.tab, RoomEvent::Tick);
        let mut trial = match world.tabs[self.tab].room.round().and_then(|round| round.seat().recording()) {
            Some(recording) if self.planned_for == Some(recording.game().tally().pieces) => None,
            Some(recording) if recording.game().piece().is_some() => Some(recording.clone()),
            _ => return,
        };
        if let Some(trial) = &mut trial {
            let (pieces, known) = (trial.game().tally().pieces, trial.run().log.text().len());
            Bot::INSTANT.play_piece(trial);
            let pressed = |(_, input)| if let Input::Press(button) = input { Some(button) } else { None };
            let keys = Log::inputs_in(&trial.run().log.text()[known..], 0).filter_map(pressed);
            self.plan = keys.filter(|&key| pieces < self.patience || key == Button::HardDrop).collect();
            self.planned_for = Some(pieces);
        }
        match self.plan.pop_front() {
            Some(button) => world.tap(self.tab, button),
            // Colour's dropped piece waits for the beat, unless soft drop hurries it.
            None => world.tap(self.tab, Button::SoftDrop),
        }
    }
}
