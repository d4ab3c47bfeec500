//! Another game's moves are not blamed for that game's rules.

use coach::protocol::{Answer, Grade, Question, Reason, Sealed};
use coach::{Coach, Move, MoveOrigin};
use engine::Tetromino;

use crate::one_move::{READY_FOR_A_QUAD, dropped, judged, reason};

#[test]
fn a_move_that_only_the_other_game_has_is_not_a_mistake() {
    let covering = dropped(READY_FOR_A_QUAD, "OISZLJ", 0, 8);
    assert!(reason(covering.clone()) == Some(Reason::BlocksWell));
    for until_other_spin in [Some(0), Some(3)] {
        let origin = MoveOrigin::OtherGame { until_other_spin };
        assert_eq!(judged(Move { origin, ..covering.clone() }).grade, Grade::Foreign);
    }
    // No kick of Brickfall's leads into a closed cave.
    let mut walled_in = dropped("#########./###..####./###..####.", "OSZLJS", 0, 3);
    let piece = &mut walled_in.choice.placement.piece;
    *piece = piece.shifted(0, -3);
    assert_eq!(walled_in.position.setup.rules().cells(*piece).map(|it| it.1).iter().min(), Some(&0));
    let found = judged(walled_in);
    assert!(found.grade == Grade::Foreign && found.health > 0 && found.kind == Tetromino::O);
}

#[test]
fn moves_that_no_game_could_have_are_refused() {
    let sound = dropped(READY_FOR_A_QUAD, "OSZLJS", 0, 3);
    let mut in_the_stack = sound.clone();
    in_the_stack.choice.placement.piece.y -= 2;
    for played in [Move { index: 7, ..sound }, in_the_stack] {
        assert_eq!(
            Coach::default().answer(Question::ReviewMoves(Sealed::new(&vec![played]))),
            Answer::Refused
        );
    }
}
