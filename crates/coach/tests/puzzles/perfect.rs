//! Perfect clears, against published figures, a plain search and the engine.

use std::collections::HashSet;

use coach::perfect::{ClearReport, ClearSearch, Queues, Unsearchable, most_rows};
use coach::protocol::MadeMove;
use coach::{AfterLock, Motion, Placement, placements};
use engine::{Board, Position, Random, RuleSet, Rules, Tetromino};

const OPENER: &str = "#####...../######..../#######.../######....";

/// The queues that have a clear, all the queues, and the most rows.
fn counts(report: ClearReport) -> (u32, u32, u8) {
    let ClearReport::Chance(chance) = report else { panic!("{report:?} is no chance") };
    (chance.solved, chance.queues, chance.rows)
}

fn moves(rules: &Rules, board: &Board, kind: Tetromino) -> Vec<Placement> {
    placements(rules, board, Placement::plain(rules.enter(board, kind, 0).unwrap()), Motion::Free)
}

/// Tries every move. With Hold, the piece to play is either of the first two.
fn has_clear(
    rules: &Rules,
    board: Board,
    rows: u8,
    queue: &[Tetromino],
    seen: &mut HashSet<(Board, u8, Vec<Tetromino>)>,
) -> bool {
    seen.insert((board, rows, queue.into()))
        && (0..queue.len().min(1 + usize::from(rules.hold))).any(|index| {
            let rest = [&queue[..index], &queue[index + 1..]].concat();
            let outcomes =
                moves(rules, &board, queue[index]).into_iter().map(|it| AfterLock::of(rules, &board, it));
            outcomes.filter(|it| it.top < rows as i8).any(|it| {
                it.board.stack_height() == 0 || has_clear(rules, it.board, rows - it.cleared, &rest, seen)
            })
        })
}

/// Plays the steps by the rules of Hold and of movement.
fn check(position: &Position, steps: &[MadeMove]) {
    let (mut position, rules) = (position.clone(), position.rules());
    position.remove_full_rows();
    let (mut board, mut held, mut queue) = (position.board, position.held, position.queue.into_iter());
    for step in steps {
        let mut falling = queue.next().or_else(|| held.take());
        if step.hold {
            assert!(rules.hold);
            falling = std::mem::replace(&mut held, falling).or_else(|| queue.next());
        }
        let placement = coach::Choice::from(*step).placement;
        assert!(moves(rules, &board, falling.unwrap().kind).contains(&placement), "{step:?}");
        board = AfterLock::of(rules, &board, placement).board;
    }
    assert_eq!(board.stack_height(), 0);
}

/// Full rows with a few pieces cut out of them, which leaves overhangs, floating cells and full rows.
fn carved(seed: u32) -> Position {
    let mut random = Random::new(seed, 0);
    let rule_set = pick(&mut random, &[RuleSet::Modern, RuleSet::Modern, RuleSet::Handheld, RuleSet::Colour]);
    let (mut position, rules) = (Position::empty(rule_set), rule_set.latest());
    let (rows, left) = (2 + random.below(most_rows(rules) - 1), random.below(rules.width - 4));
    position.board.rows[..rows.into()].fill(rules.empty_board().full_row());
    let count = 2 + random.below(3);
    for _ in 0..200 {
        let (kind, x, y) = (pick(&mut random, &Tetromino::ALL), left + random.below(5), random.below(rows));
        let facing = random.below(rules.facings(kind));
        let cells = rules.cells(engine::Piece { kind, facing, x: x as i8, y: y as i8 });
        let is_cuttable = |cell| rules.empty_board().fits([cell; 4]) && position.board.is_filled(cell);
        if position.queue.len() < count.into() && cells.into_iter().all(is_cuttable) {
            cells.into_iter().for_each(|cell| position.paint(cell, None));
            position.queue.insert(0, position.dealt(kind));
        }
    }
    position.held =
        (rules.hold && random.below(2) == 0).then(|| position.dealt(pick(&mut random, &Tetromino::ALL)));
    position
}

#[test]
fn the_published_chances_come_out() {
    for (rows, held, expected) in [
        ("#####....#/######...#/#######..#/######...#", "", 514),
        (OPENER, "I", 711),
        ("######..../######..../######..../######....", "T", 744),
    ] {
        let report = ClearSearch::for_chance(&modern(rows, "", held), None).unwrap().finish();
        assert_eq!(counts(report), (expected, 840, 4));
    }
    let position = modern(".......###/........##/##....####/##.....###", "", "");
    let search =
        ClearSearch::over(&position, 4, true, Queues::only(&[]).then_drawn(&Tetromino::ALL, 7).unwrap());
    assert_eq!(counts(search.unwrap().finish()), (4374, 5040, 4));
}

#[test]
fn it_finds_a_clear_exactly_when_trying_every_move_does() {
    let mut cases = [0; 2];
    for position in (0..700).map(carved) {
        let (mut cleared, rules) = (position.clone(), position.rules());
        cleared.remove_full_rows();
        let queue: Vec<_> = position.held.iter().chain(&position.queue).map(|it| it.kind).collect();
        // The tallest clear that so many pieces can fill.
        let cells = cleared.board.rows.iter().map(|row| row.count_ones() as usize).sum::<usize>();
        let rows = (((cells + 4 * queue.len()) / usize::from(rules.width)) as u8).min(most_rows(rules));
        let expected = has_clear(rules, cleared.board, rows, &queue, &mut HashSet::new());
        let report = ClearSearch::for_steps(&position).unwrap().finish();
        assert_eq!(matches!(report, ClearReport::Steps(_)), expected, "{:?}", position.texts());
        if let ClearReport::Steps(steps) = report {
            check(&position, &steps);
        }
        cases[usize::from(expected)] += 1;
    }
    assert!(cases[0] > 50 && cases[1] > 50, "{cases:?}");
}

#[test]
fn a_chance_counts_what_the_bag_still_allows() {
    let rest = ["J", "L", "O", "S", "Z"];
    let queues =
        rest.iter().flat_map(|a| rest.iter().filter(move |b| a != *b).map(move |b| format!("TI{a}{b}")));
    let has_steps = |queue: &String| {
        matches!(ClearSearch::for_steps(&modern(OPENER, queue, "S")).unwrap().finish(), ClearReport::Steps(_))
    };
    let solved = queues.filter(has_steps).count() as u32;
    assert!((1..20).contains(&solved));
    let report = ClearSearch::for_chance(&modern(OPENER, "TI", "S"), None).unwrap().finish();
    assert_eq!(counts(report), (solved, 20, 4));
}

#[test]
fn without_a_bag_any_piece_may_follow() {
    let handheld = Position::parse(RuleSet::Handheld, "######....", "", "").unwrap();
    let report = ClearSearch::for_chance(&handheld, None).map(|_| ());
    assert_eq!(report, Err(Unsearchable::TooManyQueues { missing: 2 }));
    let well = Position::parse(RuleSet::Handheld, &["#########."; 4].join("/"), "", "").unwrap();
    assert_eq!(counts(ClearSearch::for_chance(&well, None).unwrap().finish()), (1, 7, 4));
}

#[test]
fn an_empty_field_is_cleared_in_the_fewest_rows() {
    for (queue, pieces) in [("OOOOOIIIIIT", 5), ("TIJLOSZSZTO", 10), ("SZOTLJIIJLT", 10)] {
        let position = modern("", queue, "");
        let ClearReport::Steps(steps) = ClearSearch::for_steps(&position).unwrap().finish() else {
            panic!("{queue}")
        };
        check(&position, &steps);
        assert_eq!(steps.len(), pieces);
    }
}

#[test]
fn a_search_in_small_steps_makes_progress_and_ends_alike() {
    let mut search = ClearSearch::for_chance(&modern(OPENER, "", "I"), None).unwrap();
    let mut percents = Vec::new();
    while let ClearReport::Searching { percent } = search.go_on(100) {
        percents.push(percent);
    }
    assert!(percents.len() > 5 && percents.is_sorted() && percents[0] < 30 && percents.last() > Some(&70));
    assert_eq!(counts(search.go_on(0)), (711, 840, 4));
}

#[test]
fn what_cannot_be_searched_is_refused_by_its_cause() {
    let steps = |position: &Position| ClearSearch::for_steps(position).map(ClearSearch::finish);
    let mut wide = modern("", "I", "");
    wide.board.width = 15;
    assert_eq!(steps(&wide), Err(Unsearchable::Malformed));
    assert_eq!(
        steps(&modern(&["#........."; 7].join("/"), "I", "")),
        Err(Unsearchable::TooHigh { most_rows: 6 })
    );
    assert_eq!(steps(&modern(OPENER, "T", "I")), Err(Unsearchable::TooFewPieces { missing: 2 }));
    assert_eq!(steps(&modern("#.........", "TIJLOSZ", "")), Ok(ClearReport::NoClear { rows: 6 }));
    let chance = ClearSearch::for_chance(&modern("", "T", ""), None).err();
    assert_eq!(chance, Some(Unsearchable::TooManyQueues { missing: 3 }));
}

fn modern(rows: &str, queue: &str, held: &str) -> Position {
    Position::parse(RuleSet::Modern, rows, queue, held).unwrap()
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[usize::from(random.below(items.len() as u8))]
}
