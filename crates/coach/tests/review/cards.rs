//! What is shown of each mistake.

use coach::protocol::{MadeMove, Reason, Repayment};
use engine::{Board, Position, QueuedPiece, RuleSet, Spin};
use replay::Timeline;

use crate::asking::{FLAWED_GAMES, review};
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

fn piece_for(position: &Position, hold: bool) -> QueuedPiece {
    if hold { position.held.unwrap_or_else(|| position.queue[1]) } else { position.queue[0] }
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
fn the_next_moves_follow_from_each_other_with_the_pieces_that_the_player_saw() {
    for (run, review) in FLAWED_GAMES.iter() {
        let timeline = Timeline::open(run.clone()).unwrap();
        let last = run.play().unwrap();
        for mistake in &review.mistakes {
            let game = timeline.seek(timeline.spawns()[mistake.index as usize].moment).game;
            let seen = (last.pieces_dealt() - game.pieces_dealt()) as usize + last.previews().len();
            let dealt: Vec<_> = game.coming().take(seen).collect();
            assert!(mistake.next_moves.len() == 5 || seen < 7);
            let (mut position, mut made, mut drawn) = (&mistake.position, mistake.better, 0);
            for step in &mistake.next_moves {
                assert_eq!(piece_for(position, made.hold).kind, made.piece.kind);
                assert_eq!(step.position.board, after(position, made).0);
                if after(position, made).1 == 0 {
                    let cell = position.rules().cells(made.piece)[0];
                    assert_eq!(step.position.paint_at(cell), Some(piece_for(position, made.hold).paint));
                }
                drawn += usize::from(made.hold && position.held.is_none());
                assert!(dealt[drawn..].starts_with(&step.position.queue));
                assert_eq!(step.rows, after(&step.position, step.made).1);
                (position, made, drawn) = (&step.position, step.made, drawn + 1);
            }
        }
    }
}

#[test]
fn a_better_move_that_looks_worse_is_repaid_as_the_card_says() {
    let more = (10..13).map(|seed| review(&STRENGTHS[2].play(marathon(RuleSet::Modern, seed), 50)));
    let reviews: Vec<_> = FLAWED_GAMES.iter().map(|game| game.1.clone()).chain(more).collect();
    let mut repaid = 0;
    for it in reviews.iter().flat_map(|review| &review.mistakes) {
        let (played, better) = (after(&it.position, it.played), after(&it.position, it.better));
        let looks_worse = better.1 < played.1 || better.0.holes() > it.position.board.holes();
        assert!(!looks_worse || it.repayment.is_some(), "{it:?}");
        let step = |number: u8| &it.next_moves[usize::from(number) - 1];
        match it.repayment {
            Some(Repayment::SpinClear { after, rows }) => {
                assert!(step(after).rows == rows && step(after).made.spin != Spin::None)
            }
            Some(Repayment::Clear { after, rows }) => assert!(step(after).rows == rows && rows > played.1),
            Some(Repayment::HolesGone { after: number }) => {
                assert!(
                    after(&step(number).position, step(number).made).0.holes() <= it.position.board.holes()
                )
            }
            Some(Repayment::Unavoidable) | None => continue,
        }
        repaid += 1;
    }
    assert!(repaid >= 3, "only {repaid} were checked");
}
