//! A match is judged as a match.

use std::collections::HashSet;
use std::mem::discriminant;

use coach::protocol::{Line, LineStep, Lines, Reason};
use coach::versus::Network;
use engine::{Mode, Ms, RuleSet, Setup, Tetromino};
use replay::Run;

use crate::asking::{lines, review};
use crate::ladder::round_of_bot_levels;
use crate::one_move::{READY_FOR_A_QUAD, dropped, reason};

/// The first seat's run, against the next level up.
fn round_of(level: u16, seed: u32, limit: Ms) -> Run {
    let (setup, network) =
        (Setup::new(RuleSet::Modern, Mode::Versus, seed), Network::trained(RuleSet::Modern));
    round_of_bot_levels(setup, &network, [level, level + 1], limit).run().clone()
}

#[test]
fn the_reasons_of_a_match_are_borne_out_by_the_lines_that_are_shown() {
    let run = round_of(5, 77, 120_000);
    let (review, mut kinds) = (review(&run), HashSet::new());
    for (index, judged) in (0..).zip(&review.moves) {
        let Some(reason) = judged.better.as_ref().map(|it| it.objection.reason) else { continue };
        let Lines { best, played, .. } = lines(&run, &review, index);
        let (own, better) = (played.steps[0], best[0].steps[0]);
        let spins = |line: &Line| line.steps.iter().any(LineStep::is_spin_clear);
        let is_true = match reason {
            Reason::MissesCancel(rows) => own.rows == 0 && rows == better.attack.min(judged.waiting),
            Reason::MissesAttack(rows) => own.attack + rows == better.attack,
            Reason::WastesT => judged.kind == Tetromino::T && spins(&best[0]) && !spins(&played),
            Reason::LessAttack { rows, pieces } => {
                played.attack() + u32::from(rows) == best[0].attack()
                    && played.steps.len() == usize::from(pieces)
            }
            _ => continue,
        };
        assert!(is_true && own.attack == judged.attack, "piece {index}: {reason:?}");
        kinds.insert(discriminant(&reason));
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_stronger_bot_is_more_accurate() {
    let accuracies = [(1, 100_000), (5, 40_000), (9, 13_000)]
        .map(|(level, limit)| review(&round_of(level, 1, limit)).accuracy);
    assert!(accuracies.is_sorted_by(|lower, higher| lower < higher), "{accuracies:?}");
}

#[test]
fn a_small_clear_is_blamed_for_the_chain_that_it_breaks() {
    let mut played = dropped(&["######....", READY_FOR_A_QUAD, "#.########"].join("/"), "ISZLJS", 0, 7);
    assert_eq!(played.position.outcome(played.choice).cleared, 1);
    played.position.back_to_back = true;
    assert_eq!(reason(played), Some(Reason::BreaksBackToBack));
}
