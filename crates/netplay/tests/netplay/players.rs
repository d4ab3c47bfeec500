//! Hands for a room: the tests' greedy bot, one key at a time.

use std::collections::VecDeque;

use engine::{Button, Input};
use netplay::{Room, RoomEvent, RoomStatus};
use replay::Log;
use testing::bot::Bot;

use crate::world::World;

pub struct Hands {
    key_ms: u64,
    /// After so many pieces it only drops them, so that a round ends.
    patience: u32,
    next_at: u64,
    plan: VecDeque<Button>,
    planned_for: Option<u32>,
}

impl Hands {
    pub fn new(key_ms: u64, patience: u32) -> Self {
        Self { key_ms, patience, next_at: 0, plan: VecDeque::new(), planned_for: None }
    }

    /// The key to tap now, if any.
    pub fn next_key(&mut self, room: &Room, now: u64) -> Option<Button> {
        if now < self.next_at {
            return None;
        }
        self.next_at = now + self.key_ms;
        if room.status() != RoomStatus::Playing {
            self.planned_for = None;
            return None;
        }
        let recording = room.round()?.seat().recording()?;
        let pieces = recording.game().tally().pieces;
        if self.planned_for != Some(pieces) {
            recording.game().piece()?;
            let (mut trial, known) = (recording.clone(), recording.run().log.text().len());
            Bot::INSTANT.play_piece(&mut trial);
            let pressed = |(_, input)| if let Input::Press(button) = input { Some(button) } else { None };
            let keys = Log::inputs_in(&trial.run().log.text()[known..], 0).filter_map(pressed);
            self.plan = keys.filter(|&key| pieces < self.patience || key == Button::HardDrop).collect();
            self.planned_for = Some(pieces);
        }
        // Colour's dropped piece waits for the beat, unless soft drop hurries it.
        self.plan.pop_front().or(Some(Button::SoftDrop))
    }
}

/// One step of the world, in which each pair of hands plays the tab at its index.
pub fn step(world: &mut World, hands: &mut [Hands]) {
    world.step();
    for (tab, hands) in hands.iter_mut().enumerate().take(world.tabs.len()) {
        if world.now >= hands.next_at {
            world.tell(tab, RoomEvent::Tick);
        }
        if let Some(key) = hands.next_key(world.room(tab), world.now) {
            world.tap(tab, key);
        }
    }
}
