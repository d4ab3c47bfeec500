//! A game being played again: its clock, its keys, and what follows a lock.

use engine::{Tetromino, Turn};

use super::attack::Chain;
use super::events::{Input, Key, KeyEvent};
use super::falling::Falling;
use super::garbage::Garbage;
use super::options::{Handling, Options};
use super::random;
use super::shifting::{LEFT, RIGHT, SideKeys};
use crate::Refusal;
use crate::dealer::Dealer;
use crate::stack::{HEIGHT, Stack};

pub struct Play<'a> {
    pub options: &'a Options,
    pub handling: Handling,
    pub stack: Stack,
    pub dealer: Dealer,
    pub falling: Falling,
    pub sides: SideKeys,
    pub garbage: Garbage<'a>,
    pub is_soft_dropping: bool,
    /// Hard drops are ignored for this many more advances.
    pub safe_lock: u8,
    /// In rows a frame.
    pub gravity: f64,
    pub holds: u32,
    pub all_clears: u32,
    pub is_over: bool,
    chain: Chain,
    multiplier: f64,
    garbage_cap: f64,
    level: f64,
    level_lines: f64,
    frame: u32,
    subframe: f64,
}

impl<'a> Play<'a> {
    pub fn new(options: &'a Options) -> Result<Self, Refusal> {
        let (seed, handling) = options.seed.zip(options.handling).ok_or(Refusal::Damaged)?;
        let mut dealer = random::dealer(seed, options.no_szo);
        let first = dealer.take();
        let mut play = Self {
            options,
            handling,
            stack: Stack::new(),
            dealer,
            falling: Falling::new(first),
            sides: SideKeys::default(),
            garbage: Garbage::new(options, seed),
            is_soft_dropping: false,
            safe_lock: 0,
            gravity: options.g,
            holds: 0,
            all_clears: 0,
            is_over: false,
            chain: Chain::default(),
            multiplier: options.garbagemultiplier,
            garbage_cap: options.garbagecap,
            level: options.startinglevel,
            level_lines: 0.0,
            frame: 0,
            subframe: 0.0,
        };
        play.count_level(0);
        play.spawn(first);
        Ok(play)
    }

    pub fn now_ms(&self) -> u32 {
        ((f64::from(self.frame) + self.subframe) * 1000.0 / 60.0).round() as u32
    }

    pub fn apply(&mut self, input: Input) -> Result<(), Refusal> {
        if let Input::Press(key) | Input::Release(key) = &input
            && key.subframe > self.subframe
        {
            let frames = key.subframe - self.subframe;
            self.subframe = key.subframe;
            self.advance(frames);
        }
        match input {
            Input::Attack(attack) => self.garbage.receive(&attack)?,
            Input::Confirm(attack) => self.garbage.confirm(&attack, self.frame),
            _ if self.is_over => {}
            Input::Press(key) => self.press(&key),
            Input::Release(key) => self.release(key.key),
        }
        Ok(())
    }

    pub fn finish_frame(&mut self) {
        self.frame += 1;
        let rest = 1.0 - std::mem::take(&mut self.subframe);
        self.advance(rest);
        let options = self.options;
        let growth = |margin, rate| if f64::from(self.frame) > margin { rate / 60.0 } else { 0.0 };
        self.gravity += growth(options.gmargin, options.gincrease);
        self.multiplier += growth(options.garbagemargin, options.garbageincrease);
        self.garbage_cap += growth(options.garbagecapmargin, options.garbagecapincrease);
    }

    fn advance(&mut self, frames: f64) {
        if !self.is_over {
            self.auto_shift(frames);
            self.fall(frames);
        }
    }

    fn press(&mut self, event: &KeyEvent) {
        match event.key {
            Key::MoveLeft => self.press_side(LEFT, event.hoisted),
            Key::MoveRight => self.press_side(RIGHT, event.hoisted),
            Key::SoftDrop => self.is_soft_dropping = true,
            Key::HardDrop if self.options.allow_harddrop && self.safe_lock == 0 => {
                while self.step_down(1.0) {}
                self.lock();
            }
            Key::RotateClockwise => self.turn(Turn::Clockwise),
            Key::RotateCounterClockwise => self.turn(Turn::CounterClockwise),
            Key::Rotate180 if self.options.allow180 => self.turn(Turn::Half),
            Key::Hold if self.options.display_hold => {
                if let Some(kind) = self.dealer.swap(self.falling.kind) {
                    self.holds += 1;
                    self.spawn(kind);
                }
            }
            _ => {}
        }
    }

    fn release(&mut self, key: Key) {
        match key {
            Key::MoveLeft => self.release_side(LEFT),
            Key::MoveRight => self.release_side(RIGHT),
            Key::SoftDrop => self.is_soft_dropping = false,
            _ => {}
        }
    }

    fn spawn(&mut self, kind: Tetromino) {
        self.cut_das();
        self.falling = Falling::new(kind);
        let may_clutch = self.options.version >= 19.0 && self.options.clutch && self.chain.combo > 0;
        while !self.fits_at(self.falling.y) {
            if !may_clutch || self.falling.y > f64::from(HEIGHT) {
                self.is_over = true;
                return;
            }
            self.falling.y += 1.0;
            self.falling.lowest += 1.0;
        }
        self.drop_if_20g();
    }

    pub fn lock(&mut self) {
        let (options, spin) = (self.options, self.falling.spin);
        let (placed, garbage_before) = (self.stack.moves.len(), self.stack.garbage_cleared);
        let waiting = self.garbage.waiting();
        let lines = self.stack.lock(self.falling.piece(), spin, self.dealer.is_held, self.now_ms());
        let is_all_clear = lines > 0 && self.stack.board.stack_height() == 0;
        self.all_clears += u32::from(is_all_clear);

        let has_dug = self.stack.garbage_cleared > garbage_before;
        let packets = self.chain.packets(options, lines, spin, is_all_clear, has_dug, self.multiplier);
        let (mut attack, mut sent) = (0, 0);
        for rows in packets.into_iter().filter(|&rows| rows > 0 && options.hasgarbage) {
            attack += rows;
            sent += self.garbage.send(rows, (placed as f64) < options.openerphase);
        }
        let made = &mut self.stack.moves[placed];
        [made.attack, made.sent, made.waiting] = [attack, sent, waiting].map(|rows| rows.min(255) as u8);

        if lines == 0 {
            let cap = self.garbage_cap.min(options.garbagecapmax).min(HEIGHT.into()) as usize;
            let rows = std::iter::from_fn(|| self.garbage.next_row(self.frame));
            rows.take(cap).for_each(|row| self.stack.raise(row));
        }
        self.count_level(lines);
        let next = self.dealer.take();
        self.spawn(next);
    }

    fn count_level(&mut self, lines: u8) {
        let Options { levels, levelstatic, levelstaticspeed, levelspeed, .. } = *self.options;
        if !levels {
            return;
        }
        self.level_lines += f64::from(lines);
        loop {
            let needed = if levelstatic { levelstaticspeed } else { (5.0 * self.level * levelspeed).ceil() };
            let needed = needed.max(1.0);
            if self.level_lines < needed {
                break;
            }
            self.level_lines -= needed;
            self.level += 1.0;
        }
        let base = self.options.levelgbase - (self.level - 1.0) * self.options.levelgspeed;
        self.gravity = 1.0 / (60.0 * base.max(0.0).powf(self.level - 1.0));
    }
}
