//! The solver's solutions, played through the engine, and its claims that there is none.

use coach::puzzle::{GoalTracker, Puzzle, PuzzleAnswer, PuzzleGoal, PuzzleStatus, PuzzleStep, SHOW_BUDGET};
use coach::{Fewest, Motion, Placement, Surroundings, placements_by};
use engine::{Button, Game, Handling, Input, Position, Random, Tetromino, Turn};
use testing::games::WITH_HARD_DROP;

use crate::support::{Play, assert_solves, puzzle, steps_of};

#[test]
fn the_answer_is_a_solution_or_none_or_that_it_gave_up() {
    for text in
        ["modern,,S,,flat-4", "modern,#.........,IJLOSTZ,,perfect", "handheld,,TTT,,four", "modern,,,,dig"]
    {
        assert_eq!(puzzle(text).solve(SHOW_BUDGET), PuzzleAnswer::Impossible, "{text}");
    }
    let hard = puzzle("modern,,IJLOSTZIJL,,perfect");
    assert_eq!((hard.solve(0), hard.solve(500)), (PuzzleAnswer::GaveUp, PuzzleAnswer::GaveUp));
}

#[test]
fn a_long_queue_gets_a_short_solution_and_a_long_goal_a_long_one() {
    for (rows, goal, pieces) in [("###....###", "rows-1", 1..=1), ("", "rows-8", 20..=42)] {
        let puzzle = puzzle(&format!("modern,{rows},{},,{goal}", "IJLOSTZ".repeat(6)));
        let steps = steps_of(puzzle.solve(SHOW_BUDGET), &puzzle);
        assert_solves(&puzzle, &steps);
        assert!(pieces.contains(&steps.len()));
    }
}

#[test]
fn a_piece_is_stopped_in_the_air_if_nothing_else_will_do() {
    let puzzle = puzzle("modern,##..#####./....#####./....#####./##..#####./##..#####./##.######.,O,,flat-6");
    assert_eq!(puzzle.survey(10, SHOW_BUDGET), None);
    assert_solves(&puzzle, &steps_of(puzzle.solve(SHOW_BUDGET), &puzzle));
}

#[test]
fn a_goal_of_few_keys_is_called_impossible_only_if_no_row_can_be_cleared() {
    // Left stays down from the first O to the second, which the solver does not try.
    let well = puzzle("modern,..########/..########/..#######./..#######.,OO,,keys-1");
    let mut play = Play::of(&well);
    play.game.apply(0, Input::Press(Button::Left));
    play.game.advance_to(1000);
    assert_eq!(play.keys("!!"), PuzzleStatus::Solved);
    assert_eq!(well.solve(SHOW_BUDGET), PuzzleAnswer::GaveUp);

    assert_eq!(puzzle("modern,#########.,O,,keys-9").solve(SHOW_BUDGET), PuzzleAnswer::Impossible);
}

/// Every move, through the engine, with no pruning.
fn can_be_won(game: &Game, attempt: &GoalTracker) -> bool {
    let mut held = game.clone();
    held.apply(held.now(), Input::Press(Button::Hold));
    [game, &held].into_iter().take(1 + usize::from(game.may_hold())).any(|game| {
        let Some(start) = game.piece().map(Placement::plain) else { return false };
        let (rules, board, half_turns) = (game.rules(), game.board(), game.rules().has_half_turn());
        placements_by(Turn::all(half_turns), rules, board, start, Motion::Free).into_iter().any(|placement| {
            let route = |motion| {
                Surroundings { rules, board, motion, half_turns }.route(start, placement, Fewest::Steps)
            };
            let mut keys = route(Motion::Straight).or_else(|| route(Motion::Free)).unwrap().keys;
            keys.push((Button::HardDrop, 1));
            let (mut game, mut attempt) = (game.clone(), attempt.clone());
            PuzzleStep { placement, keys }
                .inputs(&game, 1)
                .into_iter()
                .for_each(|(at, input)| game.apply(at, input));
            game.advance_to(game.now() + 3000);
            match attempt.follow(&game) {
                PuzzleStatus::Going => can_be_won(&game, &attempt),
                status => status == PuzzleStatus::Solved,
            }
        })
    })
}

#[test]
fn the_solver_agrees_with_trying_everything_in_the_engine() {
    let goals = ["rows-2", "dig", "spin-1", "combo-2", "perfect", "flat-3", "cancel-1"]
        .map(|it| PuzzleGoal::parse(it).unwrap());
    let (mut random, mut solvable) = (Random::new(1, 0), 0);
    for round in 0..42 {
        let mut position = Position::empty(WITH_HARD_DROP[round % WITH_HARD_DROP.len()]);
        for y in 0..2 + random.below(2) as i8 {
            let gap = 2 + random.below(3) as i8..5 + random.below(2) as i8;
            (0..position.board.width as i8)
                .filter(|x| !gap.contains(x))
                .for_each(|x| position.paint((x, y), Some(1)));
        }
        position.queue =
            [(); 2].map(|()| position.dealt(Tetromino::ALL[usize::from(random.below(7))])).into();
        let puzzle = Puzzle { position, goal: goals[round % goals.len()] };
        let answer = puzzle.solve(SHOW_BUDGET);
        if answer == PuzzleAnswer::Impossible {
            assert!(
                !can_be_won(&puzzle.game(Handling::DEFAULT, 0), &GoalTracker::new(&puzzle)),
                "{}",
                puzzle.text()
            );
        } else {
            assert_solves(&puzzle, &steps_of(answer, &puzzle));
            solvable += 1;
        }
    }
    assert!((8..=34).contains(&solvable), "{solvable}");
}
