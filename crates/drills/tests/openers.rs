//! The openers' solver and dealer, against the engine.

use std::collections::{HashMap, HashSet};

use drills::{Dealer, Opener, Placed, Solver, WellKnown};
use engine::{
    Board, Button, Cell, Game, Input, Mode, Piece, Position, Random, RuleSet, Setup, Spin, Tetromino,
};

fn all_bags() -> Vec<Vec<Tetromino>> {
    (0..7).fold(vec![Vec::new()], |bags: Vec<Vec<_>>, _| {
        let longer = |bag: &Vec<_>| {
            Tetromino::ALL
                .into_iter()
                .filter(|it| !bag.contains(it))
                .map(|it| [&bag[..], &[it]].concat())
                .collect::<Vec<_>>()
        };
        bags.iter().flat_map(longer).collect()
    })
}

fn game(board: Board, queue: &[Tetromino]) -> Game {
    let empty = Position::empty(RuleSet::Modern);
    let position = Position { board, queue: queue.iter().map(|&it| empty.dealt(it)).collect(), ..empty };
    Game::of_position(Setup::new(RuleSet::Modern, Mode::Zen, 1), &position, true, None)
}

fn tapped(game: &Game, buttons: &[Button]) -> Game {
    let mut game = game.clone();
    for &button in buttons {
        game.apply(0, Input::Press(button));
        game.apply(0, Input::Release(button));
    }
    game
}

/// Knows nothing of the solver's move generator: it presses keys in real games.
#[derive(Default)]
struct KeySearch(HashMap<(Placed, Tetromino), Vec<Way>>);

/// A place of the opener, by its index, and the keys that reach it.
type Way = (usize, Vec<Button>);

impl KeySearch {
    fn ways(&mut self, opener: &Opener, placed: Placed, kind: Tetromino) -> Vec<Way> {
        let search = || {
            let (mut open, mut seen) =
                (vec![(game(opener.board(placed), &[kind]), Vec::new())], HashSet::new());
            let mut ways: Vec<Way> = Vec::new();
            while let Some((game, keys)) = open.pop() {
                let lock = *tapped(&game, &[Button::HardDrop]).last_lock().unwrap();
                let mut cells: [Cell; 4] = game.rules().cells(lock.piece);
                cells.sort_unstable();
                let spun = if lock.clear.spin == Spin::Full { lock.clear.rows } else { 0 };
                for (index, target) in opener.left(placed) {
                    let is_new = ways.iter().all(|way| way.0 != index);
                    if is_new && (target.kind, target.cells) == (kind, cells) && spun >= target.spin_rows {
                        ways.push((index, [&keys[..], &[Button::HardDrop]].concat()));
                    }
                }
                let presses =
                    [Button::Left, Button::Right, Button::RotateCw, Button::RotateCcw].map(|it| vec![it]);
                for press in presses.into_iter().chain([vec![Button::SoftDrop; 22]]) {
                    let next = tapped(&game, &press);
                    if seen.insert((next.piece(), next.spin())) {
                        open.push((next, [&keys[..], &press].concat()));
                    }
                }
            }
            ways
        };
        self.0.entry((placed, kind)).or_insert_with(search).clone()
    }

    /// Tries every way to go on in `game`, with its own Hold. The judge must pass just those that lead to the end.
    fn can_build(&mut self, solver: &mut Solver, placed: Placed, game: &Game) -> bool {
        if placed == solver.opener().all() {
            assert_eq!(*game.board(), solver.opener().board(placed));
            return true;
        }
        [game.clone(), tapped(game, &[Button::Hold])].iter().any(|game| {
            self.ways(solver.opener(), placed, game.piece().unwrap().kind).into_iter().any(|(index, keys)| {
                let after = tapped(game, &keys);
                let builds = self.can_build(solver, placed | 1 << index, &after);
                assert_eq!(solver.judge(placed, after.last_lock().unwrap(), &after).is_ok(), builds);
                builds
            })
        })
    }
}

/// The count of first bags that build it. Each is followed by a different second bag.
fn check_every_first_bag(opener: Opener) -> usize {
    let (bags, mut solver, mut by_keys) = (all_bags(), Solver::new(opener), KeySearch::default());
    let mut builds = |index: usize| {
        let queue =
            [&bags[index][..], &bags[index * 11 % bags.len()], &bags[index * 13 % bags.len()]].concat();
        let builds = by_keys.can_build(&mut solver, 0, &game(empty_board(), &queue));
        assert_eq!(solver.solve(&queue).is_some(), builds, "{queue:?}");
        builds
    };
    (0..bags.len()).filter(|&index| builds(index)).count()
}

fn empty_board() -> Board {
    RuleSet::Modern.latest().empty_board()
}

#[test]
fn on_all_5040_first_bags_the_solver_and_the_engine_agree() {
    let counts = WellKnown::ALL.map(|it| [it.opener(), it.opener().mirrored()].map(check_every_first_bag));
    assert_eq!(counts, [[1680, 1680], [2196, 2140], [1064, 1064], [2184, 2184]]);
}

#[test]
fn only_the_ts_that_clear_rows_must_spin() {
    let spins =
        |it: WellKnown| it.opener().targets().iter().map(|it| it.spin_rows).filter(|&it| it > 0).collect();
    assert_eq!(WellKnown::ALL.map::<_, Vec<_>>(spins), [vec![2], vec![2], vec![], vec![]]);
}

#[test]
fn a_try_goes_on_while_rotate_180_could_finish_it_but_no_solution_needs_that() {
    use Tetromino::{I, L, O};
    let board = Position::parse(RuleSet::Modern, "##.....###/####...###/####....##", "", "").unwrap().board;
    let steps =
        [(O, 0, 4, 0), (L, 1, 6, 1), (I, 0, 3, 0)].map(|(kind, facing, x, y)| Piece { kind, facing, x, y });
    let mut solver = Solver::new(Opener::of_steps(board, steps).unwrap());
    assert_ne!(solver.solve(&[O, L, I]).unwrap()[0].placement.piece.kind, O);

    let turned_in = [
        &[Button::RotateCcw, Button::Right, Button::Right][..],
        &[Button::SoftDrop; 20],
        &[Button::Rotate180],
    ];
    let (mut game, mut placed) = (game(board, &[O, L, I, O, O]), 0);
    for keys in [&[][..], &turned_in.concat(), &[Button::Left]] {
        game = tapped(&tapped(&game, keys), &[Button::HardDrop]);
        placed = solver.judge(placed, game.last_lock().unwrap(), &game).unwrap();
    }
    assert_eq!(placed, solver.opener().all());
}

#[test]
fn deals_are_fresh_bags_that_build_it() {
    for opener in WellKnown::ALL.map(WellKnown::opener) {
        let random = &mut Random::new(1, 0);
        let mut dealer = Dealer::new(opener, random).unwrap();
        let deals: HashSet<_> = (0..50).map(|_| dealer.deal(random).to_vec()).collect();
        assert_eq!(deals.len(), 50);
        for deal in deals {
            assert!(deal.chunks(7).all(|bag| HashSet::<_>::from_iter(bag).len() == 7));
            assert!(dealer.solver.solve(&deal).is_some());
        }
    }
}
