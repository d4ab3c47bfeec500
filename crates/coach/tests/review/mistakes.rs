//! What is shown of each mistake.

use coach::Move;
use coach::protocol::{Better, Grade, Lines, MadeMove, Reason, Repayment};
use engine::{Board, Position, RuleSet, Spin};
use replay::Timeline;

use crate::asking::{FLAWED_GAMES, lines, review};
use crate::flawed::STRENGTHS;
use crate::support::{footprint, marathon};
use crate::truth;

/// The board that the move leaves, and the rows that it clears.
fn after(position: &Position, made: MadeMove) -> (Board, u8) {
    let mut board = position.board;
    assert_eq!(position.rules().landing(&board, made.piece), made.piece);
    assert!(position.rules().fits(&board, made.piece));
    let full = board.place(position.rules().cells(made.piece));
    board.remove_rows(full);
    (board, full.count_ones() as u8)
}

#[test]
fn a_mistake_shows_the_game_at_its_spawn_and_a_true_reason() {
    assert!(FLAWED_GAMES.iter().map(|(_, review)| review.mistakes.len()).sum::<usize>() >= 20);
    for (run, review) in FLAWED_GAMES.iter() {
        let timeline = Timeline::open(run.clone()).unwrap();
        assert!(review.mistakes.is_sorted_by(|a, b| a.index < b.index));
        for it in &review.mistakes {
            let mut head = timeline.seek(timeline.spawns()[it.index as usize].moment);
            let rules = head.game.rules();
            assert_eq!(Position::of(&head.game), it.position);
            assert_ne!(footprint(rules, it.better.piece), footprint(rules, it.played.piece));
            assert_ne!(it.objection.reason, Reason::SuitsQueue);
            assert!(truth::holds(&it.position, it.played, it.better, &it.objection), "{it:?}");
            while head.game.tally().pieces == it.index {
                assert!(head.step(&run.log, run.end()));
            }
            assert_eq!(head.game.last_lock().unwrap().piece, it.played.piece);
        }
    }
}

#[test]
fn a_line_starts_with_the_better_move_and_goes_on_with_the_pieces_that_the_player_saw() {
    for (run, review) in FLAWED_GAMES.iter() {
        let (timeline, last) = (Timeline::open(run.clone()).unwrap(), run.play().unwrap());
        for mistake in review.mistakes.iter().take(2) {
            let game = timeline.seek(timeline.spawns()[mistake.index as usize].moment).game;
            let seen = (last.pieces_dealt() - game.pieces_dealt()) as usize + last.previews().len();
            let Lines { best, played, .. } = lines(run, review, mistake.index);
            assert_eq!([best[0].steps[0].made, played.steps[0].made], [mistake.better, mistake.played]);
            assert!(best.len() == 3 && (best[0].steps.len() == 6 || seen < 7));
            for line in best.iter().chain([&played]) {
                let mut position = mistake.position.clone();
                position.queue.splice(1.., game.coming().take(seen));
                for step in &line.steps {
                    let mut dealt = position.queue.remove(0);
                    if step.made.hold {
                        dealt = position.held.replace(dealt).unwrap_or_else(|| position.queue.remove(0));
                    }
                    let (board, rows) = after(&position, step.made);
                    assert_eq!(
                        (dealt.kind, rows, board.holes()),
                        (step.made.piece.kind, step.rows, step.holes.into())
                    );
                    position.board = board;
                }
            }
        }
    }
}

#[test]
fn every_marked_move_has_a_true_reason_and_no_merit_that_the_played_move_shares() {
    let mut marked = 0;
    for (run, review) in FLAWED_GAMES.iter() {
        let timeline = Timeline::open(run.clone()).unwrap();
        for (index, judged) in review.moves.iter().enumerate() {
            assert_eq!(judged.better.is_some(), judged.grade >= Grade::Inaccuracy);
            let Some(Better { made, objection, merit, .. }) = &judged.better else { continue };
            let played = Move::at(&timeline, index).unwrap();
            assert!(truth::holds(&played.seen, played.choice.into(), *made, objection), "{judged:?}");
            assert!(objection.reason != Reason::SuitsQueue || judged.grade == Grade::Inaccuracy);
            let choices = played.position.choices_within(review.techniques);
            assert_ne!(
                *merit,
                Some(coach::merit(&played.position, review.techniques, played.choice, &choices))
            );
            marked += 1;
        }
        assert!(review.mistakes.iter().all(|it| review.moves[it.index as usize].grade >= Grade::Mistake));
    }
    assert!(marked >= 50, "only {marked} were checked");
}

#[test]
fn a_better_move_that_looks_worse_is_repaid_as_its_line_shows() {
    let more = (10..13).map(|seed| STRENGTHS[2].play(marathon(RuleSet::Modern, seed), 50));
    let mut repaid = 0;
    for (run, review) in FLAWED_GAMES.iter().cloned().chain(more.map(|run| (run.clone(), review(&run)))) {
        for it in &review.mistakes {
            let (played, better) = (after(&it.position, it.played), after(&it.position, it.better));
            let looks_worse = better.1 < played.1 || better.0.holes() > it.position.board.holes();
            assert!(!looks_worse || it.repayment.is_some(), "{it:?}");
            let step = |number: u8| lines(&run, &review, it.index).best[0].steps[usize::from(number)];
            match it.repayment {
                Some(Repayment::SpinClear { after, rows }) => {
                    assert!(step(after).rows == rows && step(after).made.spin != Spin::None)
                }
                Some(Repayment::Clear { after, rows }) => {
                    assert!(step(after).rows == rows && rows > played.1)
                }
                Some(Repayment::HolesGone { after }) => {
                    assert!(u32::from(step(after).holes) <= it.position.board.holes())
                }
                Some(Repayment::Unavoidable) | None => continue,
            }
            repaid += 1;
        }
    }
    assert!(repaid >= 3, "only {repaid} were checked");
}
