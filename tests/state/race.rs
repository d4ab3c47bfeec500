//! Races: the lead, and the rival across a retry and a reload.

use brickfall::coach::protocol::Speed;
use brickfall::replay::fragment_of;
use brickfall::screens::{self, Block};
use brickfall::state::{Command, Request};

use crate::storage::Disk;
use crate::tab::{Tab, assert_says};

/// The rival's board, with the lead as its label.
fn rival(tab: &Tab) -> Option<Block> {
    screens::pieces(&tab.state).into_iter().find(|block| matches!(block, Block::Board { class: "rival", .. }))
}

fn lead(tab: &Tab) -> String {
    let Some(Block::Board { label, .. }) = rival(tab) else { panic!("no rival is shown") };
    label
}

/// The rival locks three pieces in its first second, for a point each.
fn racing_a_replay() -> Tab {
    let mut friend = Tab::playing("?seed=9", 0);
    for _ in 0..3 {
        friend.wait(200);
        friend.keys("Space");
    }
    let mut tab = Tab::new(&fragment_of(&friend.run()));
    tab.request(Request::Race);
    tab
}

#[test]
fn the_lead_follows_both_games() {
    let mut tab = racing_a_replay();
    tab.keys("Space");
    assert_eq!(lead(&tab), "Lead 1");
    tab.wait(700);
    assert_eq!(lead(&tab), "Behind 2");
}

#[test]
fn a_reload_keeps_a_replay_or_the_coach_as_the_rival() {
    let mut against_coach = Tab::new("?rules=modern");
    against_coach.request(Request::RaceCoach(Speed::Swift));
    for mut tab in [racing_a_replay(), against_coach] {
        tab.answer_all();
        tab.wait(3000);
        tab.send(Command::Away);
        let mut later = tab.reopened();
        later.answer_all();
        assert_says(&lead(&later), "Behind");
        assert_eq!(rival(&later), rival(&tab));
    }
}

#[test]
fn the_next_game_has_no_rival() {
    let mut tab = racing_a_replay();
    tab.restart_to_ready();
    tab.keys("Space");
    assert_eq!((rival(&tab), tab.disk.read("rival")), (None, None));
}

#[test]
fn a_damaged_rival_is_kept_aside_and_the_game_goes_on() {
    let tab = racing_a_replay();
    tab.disk.write("rival", "bf1;replay;bf1.AA");
    let later = tab.reopened();
    assert_says(&later.notices(), "save of your rival is damaged");
    assert_eq!((later.run().id, later.disk.under("aside.").len()), (tab.run().id, 1));
}

#[test]
fn the_rival_of_version_1_opens() {
    let disk = Disk::default();
    disk.write("game", include_str!("../formats/1/racing-game.txt"));
    disk.write("rival", include_str!("../formats/1/rival.txt"));
    assert_eq!(lead(&Tab::open(&disk, "")), "Behind 3");
}
