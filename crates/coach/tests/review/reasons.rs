//! Every reason must be true of its two boards, by the separate code that the `advice` example uses.

use std::collections::HashSet;
use std::mem::discriminant;

use coach::protocol::{Speed, Techniques};
use coach::{Player, Search, objection};
use engine::{Position, Random, StartLines};
use testing::games::WITH_HARD_DROP;

use crate::support::{marathon, pick};
use crate::truth;

#[test]
fn every_kind_of_reason_is_given_and_is_true_of_its_boards() {
    let mut kinds = HashSet::new();
    for seed in 0..9 {
        let random = &mut Random::new(seed, 0);
        let setup = marathon(WITH_HARD_DROP[seed as usize % WITH_HARD_DROP.len()], seed)
            .with_lines(StartLines::nearest(random.below(8).into()));
        let mut player = Player::new(setup, Speed::Swift);
        let search = Search { width: 6, ..Search::for_game(&setup) };
        // It starts well and ends badly, so that both neat and desperate boards come up.
        for carelessness in 0..=u8::MAX {
            let Some(live) = player.position() else { break };
            let (choices, position) = (live.choices(), Position::of(player.recording().game()));
            let Some(best) = search.best(&live, &choices) else { break };
            for &played in choices.iter().filter(|&&played| played != best.choice) {
                let objection = objection(&live, Techniques::ALL, played, best.choice);
                kinds.insert(discriminant(&objection.reason));
                let holds = truth::holds(&position, played.into(), best.choice.into(), &objection);
                assert!(holds, "{objection:?}: {played:?} against {best:?} in {:?}", position.texts());
            }
            player.play(if random.below(200) < carelessness { pick(random, &choices) } else { best.choice });
        }
    }
    assert_eq!(kinds.len(), 16);
}
