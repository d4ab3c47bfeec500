use engine::Mode;
use profile::Medal;
use testing::storage::Disk;

use super::{Advice, Medals};
use crate::app::tests::finished::finish_on;
use crate::app::tests::tab::Tab;

fn advice(tab: &Tab) -> Option<Advice> {
    Advice::of(tab.result(), tab.context())
}

#[test]
fn a_top_out_counts_the_holes_and_a_game_that_was_left_has_no_advice() {
    let mut tab = Tab::new("?seed=1");
    tab.play_to_ready();
    assert_eq!(advice(&tab), Some(Advice::Holes(tab.game().board().holes())));
    tab.play(3);
    tab.restart_to_ready();
    assert_eq!(advice(&tab), None);
}

#[test]
fn wasted_presses_are_counted_once_the_coach_has_seen_them() {
    let mut finished = finish_on(&Disk::default(), Mode::Sprint, 1);
    assert_eq!(advice(&finished), Some(Advice::Review));
    finished.answer_all();
    let finesse = finished.context().coach.run_finesse().unwrap();
    assert_eq!(advice(&finished), Some(Advice::ExtraKeys(finesse.keys_used - finesse.fewest_keys)));
}

#[test]
fn a_result_has_its_medal_and_names_the_next_that_the_player_lacks() {
    let mut tab = Tab::new("?rules=modern&mode=sprint");
    tab.play_to_ready();
    assert_eq!(
        Medals::of(tab.round(), tab.context()),
        Medals { earned: None, next: Some((Medal::Bronze, 210_000)) }
    );
    let tab = finish_on(&tab.disk, Mode::Sprint, 1);
    assert_eq!(Medals::of(tab.round(), tab.context()), Medals { earned: Some(Medal::Diamond), next: None });
}

#[test]
fn a_restart_is_not_celebrated_even_if_it_beats_the_best() {
    let mut tab = Tab::new("?rules=modern&mode=zen");
    for pieces in [1, 3] {
        tab.play(pieces);
        tab.restart_to_ready();
        assert!(tab.game().tally().score > 0 && !tab.result().is_new_record());
    }
    tab.play_to_ready();
    assert!(tab.result().is_new_record());
}
