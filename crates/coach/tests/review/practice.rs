//! One try at a position.

use coach::Coach;
use coach::protocol::{
    Answer, MadeMove, Means, Merit, PracticeTry, PracticeVerdict, Question, Reason, Sealed,
};
use engine::{Kind, Mode, Piece, RuleSet, Sketch, Spin};

use crate::asking::FLAWED_GAMES;
use crate::truth;

fn judge(attempt: &PracticeTry) -> Option<PracticeVerdict> {
    match Coach::default().answer(Question::Practice(Sealed::new(attempt))) {
        Answer::Practised(verdict) => Some(verdict.open().unwrap()),
        Answer::Refused => None,
        other => panic!("{other:?} is no verdict"),
    }
}

/// The first piece of `queue`, dropped at `x` in Modern.
fn dropped(rows: &str, queue: &str, x: i8, means: Means) -> PracticeTry {
    let sketch = Sketch::parse(RuleSet::Modern, rows, queue, "").unwrap();
    let piece =
        sketch.rules().landing(&sketch.board, Piece { kind: sketch.queue[0].kind, facing: 0, x, y: 20 });
    let made = MadeMove { hold: false, piece, spin: Spin::None };
    PracticeTry { sketch, mode: Mode::Zen, means, made, answer: None }
}

#[test]
fn a_listed_mistake_is_not_good_and_its_better_move_is() {
    for (run, review) in FLAWED_GAMES.iter() {
        for it in &review.mistakes {
            let (mode, means, answer) = (run.setup.mode(), review.means, Some(it.better));
            let attempt = |made| PracticeTry { sketch: it.sketch.clone(), mode, means, made, answer };
            let verdict = judge(&attempt(it.played)).unwrap();
            assert_eq!((verdict.objection.as_ref(), verdict.better), (Some(&it.objection), it.better));
            assert_eq!(judge(&attempt(it.better)).unwrap().objection, None);
        }
    }
}

#[test]
fn any_move_near_the_best_is_good() {
    for x in [0, 8] {
        assert_eq!(judge(&dropped("", "OJLI", x, Means::default())).unwrap().objection, None);
    }
}

#[test]
fn a_poor_move_gets_its_reason_and_marks_and_a_better_move_within_the_means() {
    let attempt = dropped("#.........", "OOOO", 0, Means::default());
    let verdict = judge(&attempt).unwrap();
    let objection = verdict.objection.unwrap();
    assert_eq!((objection.reason, &objection.cells[..]), (Reason::CoversHoles(1), &[(1, 0)][..]));
    assert!(truth::holds(&attempt.sketch, attempt.made, verdict.better, &objection) && !verdict.better.hold);

    for spin in [false, true] {
        let attempt =
            dropped("####....../###...####/####.#####", "TOLJI", 8, Means { spin, ..Means::default() });
        let verdict = judge(&attempt).unwrap();
        assert_eq!((verdict.better.spin == Spin::Full, verdict.merit == Merit::SpinClear), (spin, spin));
    }
}

#[test]
fn a_move_or_a_sketch_that_cannot_be_is_refused() {
    let sound = dropped("#.........", "O", 4, Means::ALL);
    assert!(judge(&sound).is_some());
    let spoilers: [fn(&mut PracticeTry); 10] = [
        |it| it.made.piece.y += 1,
        |it| it.made.piece.x = i8::MAX,
        |it| it.made.piece.facing = 9,
        |it| it.made.piece.kind = Kind::T,
        |it| it.made.hold = true,
        |it| it.made.spin = Spin::Full,
        |it| it.answer = Some(MadeMove { hold: true, ..it.made }),
        |it| it.sketch.queue.clear(),
        |it| it.sketch.queue[0].facing = 7,
        |it| it.sketch.board.width = 200,
    ];
    for spoil in spoilers {
        let mut attempt = sound.clone();
        spoil(&mut attempt);
        assert_eq!(judge(&attempt), None, "{attempt:?}");
    }
}
