//! Any text is refused or loaded, without a panic.

use brickfall::engine::{Handling, Mode, RuleSet, Setup};
use brickfall::envelope::{Fault, pack};
use brickfall::replay::{Playhead, Run, Timeline, run_in_file, run_in_fragment};
use brickfall::typed::file_text;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use crate::common::forge::{forge, seal};
use crate::common::games::{for_any, for_any_session, setup};
use crate::common::script::marathon;

/// A run that decodes must survive encoding, and every way of playing it must agree.
#[track_caller]
fn assert_sound(run: &Run) {
    assert_eq!(Run::decode(&run.encode()).as_ref(), Ok(run));
    assert_eq!(Timeline::open(run.clone()).map(|timeline| timeline.last().clone()), run.play());
}

#[test]
fn text_that_is_no_run_is_refused() {
    let fragments = "(#|%|%23|%c3|bf|bf1\\.|\\.|[0-9]{1,12}|[A-Za-z_-]{1,30}|\\PC){0,12}";
    let texts = prop_oneof![fragments, any::<Vec<u8>>().prop_map(|bytes| file_text(&bytes))];
    for_any(2000, texts, |text| assert!(run_in_fragment(&text).is_err() && run_in_file(&text).is_err()));
}

#[test]
fn other_things_are_foreign_and_later_versions_and_revisions_are_newer() {
    for text in ["section-2", "{\"score\":1}", "bf0.a.b.c", "https://games.example/"] {
        assert_eq!(run_in_file(text), Err(Fault::Foreign), "{text}");
    }
    for &rule_set in RuleSet::VARIANTS {
        let setup = marathon(rule_set);
        let later_revision = forge(Setup { revision: setup.revision + 1, ..setup }, 0, "");
        for text in ["bf2.anything", "bf10", &later_revision] {
            assert_eq!(run_in_file(text), Err(Fault::Newer), "{text}");
        }
    }
}

#[test]
fn a_setup_out_of_range_is_damaged() {
    let (valid, handling) = (marathon(RuleSet::Modern), Handling::DEFAULT);
    assert!(Run::decode(&forge(valid, 0, "")).is_ok());
    for setup in [
        Setup { revision: 0, ..valid },
        Setup { level: 0, ..valid },
        Setup { level: 10, ..valid },
        Setup { lines: 11, ..valid },
        Setup { mode: Mode::Sprint, level: 2, ..valid },
        Setup { handling: Handling { delay: 501, ..handling }, ..valid },
        Setup { handling: Handling { interval: 201, ..handling }, ..valid },
        Setup { handling: Handling { soft_drop: 101, ..handling }, ..valid },
    ] {
        assert_eq!(Run::decode(&forge(setup, 0, "")), Err(Fault::Damaged), "{setup:?}");
    }
}

#[test]
fn a_log_that_cannot_be_read_or_outlasts_the_run_is_damaged() {
    let (unfinished, endless, overflowing, at_1_ms) = ("Ag", "gggggggA", "______f", "K");
    for log in ["A!A", "Aé", "A.A", unfinished, endless, overflowing, at_1_ms] {
        assert_eq!(Run::decode(&forge(marathon(RuleSet::Modern), 0, log)), Err(Fault::Damaged), "{log}");
    }
}

#[test]
fn any_byte_of_a_header_under_a_correct_checksum_is_refused_or_plays() {
    for_any_session(any::<(Index, Index)>(), |session, (place, digit)| {
        let text = session.record().run().encode();
        let [_, header, log, _] = text.split('.').collect::<Vec<_>>()[..] else { panic!("{text}") };
        let (mut header, digits) = (header.as_bytes().to_vec(), b"ABCDEFGHQgw09-_");
        *place.get_mut(&mut header) = *digit.get(digits);
        if let Ok(run) = Run::decode(&seal(&file_text(&header), log)) {
            assert_sound(&run);
        }
    });
}

#[test]
fn a_header_of_any_bytes_under_a_correct_checksum_is_refused_or_plays() {
    let byte = prop_oneof![4 => 0..=1_u8, 1 => any::<u8>()];
    for_any(3000, (prop::array::uniform20(byte), "[A-D]{0,1}"), |(header, log)| {
        if let Ok(run) = Run::decode(&seal(&pack(&header), &log)) {
            assert_sound(&run);
        }
    });
}

/// Unlike a recorded log, it has releases of keys that are not held, and padded numbers.
#[test]
fn any_readable_log_plays_and_can_be_taken_over() {
    let any_setup =
        (select(RuleSet::VARIANTS), select(Mode::VARIANTS)).prop_flat_map(|(rules, mode)| setup(rules, mode));
    for_any(500, (any_setup, "([g-z0-9_-]{0,2}[A-Za-f]){0,200}"), |(setup, log)| {
        let run = Run::decode(&forge(setup, 1_000_000, &log)).unwrap();
        assert_sound(&run);
        let mut head = Playhead::new(setup);
        head.play_to(&run.log, run.end());
        let branch = Timeline::new(run.clone()).branch(head, 1, run.marks);
        assert_eq!(branch.run().play().map(|game| game.digest()), Ok(branch.game().digest()));
    });
}
