//! Tabs that show the result of a game which a bot has played well.

use engine::{Mode, RuleSet, Setup};
use profile::store::{GameToSave, Store};
use replay::{Marks, Recording};
use round::{Against, Round, Seat};
use testing::bot::Bot;
use testing::storage::Disk;

use crate::app::tests::tab::{DAY_MS, TODAY, Tab};

/// Under Modern. The game is stored as the one in progress, and the tab sees it end.
pub fn finish_on(disk: &Disk, mode: Mode, seed: u32) -> Tab {
    let mut recording = Recording::new(seed, Setup::new(RuleSet::Modern, mode, seed), Marks::default());
    Bot::INSTANT.play_until(&mut recording, |_| false);
    let when = (i64::from(TODAY) + disk.contents().days_later) as u64 * DAY_MS;
    let round = Round::new(Seat::of_player(recording), Against::Nobody);
    Store::open(Box::new(disk.clone()), seed, when).claim_game(Some(GameToSave::of(&round, when)), false);
    let mut tab = Tab::open(disk, "");
    tab.wait(5000);
    tab
}
