//! The coach's games in progress. They are only a cache: a game that is not here is played again.

use engine::{MAX_GAME_MS, Ms, Setup};

use super::Player;
use crate::protocol::{Answer, Speed};

const MOST_KEPT: usize = 4;

#[derive(Default)]
pub struct Players {
    /// The most recently used last.
    kept: Vec<(Bookmark, Player)>,
}

/// Which game a player is playing, and where its last answer stopped.
type Bookmark = (Setup, Speed, Ms);

impl Players {
    /// The stretch that follows `from`, or `None` if no stretch of that game starts there.
    pub fn play(&mut self, setup: Setup, speed: Speed, from: Ms) -> Option<Answer> {
        let mut player = match self.kept.iter().position(|(at, _)| *at == (setup, speed, from)) {
            Some(index) => self.kept.remove(index).1,
            None => played_up_to(setup, speed, from)?,
        };
        let answer = player.play_on();
        if self.kept.len() == MOST_KEPT {
            self.kept.remove(0);
        }
        self.kept.push(((setup, speed, player.recording().run().stop), player));
        Some(answer)
    }
}

fn played_up_to(setup: Setup, speed: Speed, time: Ms) -> Option<Player> {
    if time > MAX_GAME_MS {
        return None;
    }
    let (mut player, mut stop) = (Player::new(setup, speed), 0);
    while stop < time && !player.recording().is_over() {
        player.play_on();
        stop = player.recording().run().stop;
    }
    (stop == time).then_some(player)
}
