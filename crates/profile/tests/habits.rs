//! The costliest habit over the last games.

use coach::protocol::Habit;
use profile::progress::{HabitChange, HabitTrend, ReviewedGame};

/// Each game has these costs of the first two habits.
fn trend(games: &[[u16; 2]]) -> HabitTrend {
    let mut trend = HabitTrend::default();
    for (id, costs) in (0..).zip(games) {
        trend.add(ReviewedGame { id, when: id.into(), pieces: 50, figure: costs.into() });
    }
    trend
}

#[test]
fn the_change_is_from_the_older_half_to_the_newer() {
    let change = |costs: &[u16]| {
        trend(&costs.iter().map(|&it| [it, 0]).collect::<Vec<_>>()).costliest().unwrap().change
    };
    assert_eq!(change(&[90, 50, 10]), None);
    assert_eq!(change(&[50, 50, 40, 39]), Some(HabitChange::Shrinking));
    assert_eq!(change(&[50, 50, 900, 40, 40]), Some(HabitChange::Steady));
    assert_eq!(change(&[40, 40, 50, 51]), Some(HabitChange::Growing));
    assert_eq!(trend(&[[0, 0]]).costliest(), None);
}

#[test]
fn only_the_last_twenty_games_count() {
    let costliest = |newer| trend(&[vec![[900, 0]], vec![[0, 5]; newer]].concat()).costliest().unwrap();
    assert_eq!([costliest(19).habit, costliest(20).habit], [Habit::FlatStack, Habit::ReadPreview]);
}
