//! What a player does in a [`Tab`]: pressing keys, playing badly or well, and using the menus.

use coach::protocol::Speed;
use engine::{Button, Game, Input, Ms};
use profile::Setting;
use testing::bot::Bot;
use testing::games::inputs_of;

use crate::app::tests::tab::{Tab, key_of};
use crate::app::{Command, Page, Request, Route, Status};
use crate::input::pad::PadReading;
use crate::input::{Action, KeyPress};
use crate::screens::coach::CoachMessage;
use crate::screens::records::RecordsMessage;
use crate::screens::saved_games::DeleteGame;
use crate::screens::settings::SettingsMessage;

impl Tab {
    /// A game in which `pieces` have been dropped.
    pub fn playing(address: &str, pieces: u32) -> Self {
        let mut tab = Self::new(address);
        tab.play(pieces);
        tab
    }

    /// A game in which that many pieces have been placed well, so it may be a long one.
    pub fn playing_well(address: &str, pieces: u32) -> Self {
        let mut tab = Self::new(address);
        tab.play_well(40, |game| game.tally().pieces == pieces);
        tab
    }

    /// The result of a game that was played to its goal, at `key_ms` a key.
    pub fn finished_well(address: &str, key_ms: Ms) -> Self {
        let mut tab = Self::new(address);
        tab.finish_well(key_ms);
        tab
    }

    pub fn hold(&mut self, code: &str) {
        self.send(Command::KeyDown(KeyPress::of(code)));
    }

    /// The controls that are down on the only pad.
    pub fn pad(&mut self, down: u64) {
        self.send(Command::Pads(vec![PadReading { slot: 0, down }]));
    }

    /// Taps each of the codes between the spaces.
    pub fn keys(&mut self, codes: &str) {
        for code in codes.split(' ') {
            self.hold(code);
            self.send(Command::KeyUp(code.into()));
        }
    }

    fn drop_piece(&mut self) {
        if self.game().rules().has(Button::HardDrop) {
            return self.keys("Space");
        }
        self.hold("ArrowDown");
        let locks = self.pieces();
        (0..50).for_each(|_| {
            self.wait(if self.status() == Status::Fall && self.pieces() == locks { 17 } else { 0 })
        });
        self.send(Command::KeyUp("ArrowDown".into()));
    }

    /// Starts or resumes a game if need be, and drops that many pieces unless it ends first.
    pub fn play(&mut self, pieces: u32) {
        if self.status() != Status::Fall {
            self.keys("Space");
        }
        let goal = self.pieces() + pieces;
        while self.status() == Status::Fall && (self.pieces() < goal || self.game().piece().is_none()) {
            if self.pieces() < goal && self.game().piece().is_some() {
                self.drop_piece();
            }
            self.wait(50);
        }
    }

    /// Until the game has topped out and its result shows.
    pub fn play_to_ready(&mut self) {
        self.play(1000);
        self.wait(2000);
    }

    pub fn restart_to_ready(&mut self) {
        self.keys("KeyR");
        self.wait(2000);
    }

    pub fn quit(&mut self) {
        self.send(Command::Tap(Action::Quit));
    }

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

    /// Plays `count` games of that many pieces, and leaves each with Restart.
    pub fn leave_games(&mut self, count: usize, pieces: u32) {
        for _ in 0..count {
            self.play_well(0, |game| game.tally().pieces == pieces);
            self.restart_to_ready();
        }
    }

    /// Opens a dialog, presses something in it, and closes it if it is still there.
    pub fn send_in(&mut self, dialog: Route, request: impl Request) {
        self.send(dialog);
        self.send(request);
        self.send(Command::CloseDialog);
    }

    pub fn change_keys(&mut self, message: SettingsMessage) {
        self.send_in(Route::Menu(Page::Controls), message);
    }

    pub fn delete_result(&mut self, id: u32) {
        self.send_in(Route::Menu(Page::Records), RecordsMessage::Delete(id));
    }

    pub fn delete_game(&mut self, id: u32) {
        self.send_in(Route::SavedGames, DeleteGame(id));
    }

    pub fn race_coach(&mut self, speed: Speed) {
        self.send(Route::Menu(Page::Coach));
        self.send(CoachMessage::Race(speed));
        while self.state.dialog().is_some() && self.answer() {}
    }

    pub fn watch_coach(&mut self) {
        self.send(Route::Menu(Page::Coach));
        self.send(CoachMessage::Watch);
    }

    /// As a button does.
    pub fn visit(&mut self, link: &str) {
        self.send(Route::Link(link.into()));
    }

    pub fn set(&mut self, setting: Setting, value: impl ToString) {
        self.send(Command::Set(setting, value.to_string()));
    }
}
