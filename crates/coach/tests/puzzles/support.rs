//! Plays puzzles through the engine, by presses and releases alone.

use coach::puzzle::{GoalTracker, Puzzle, PuzzleAnswer, PuzzleGoal, PuzzleStatus, PuzzleStep};
use coach::{AfterLock, Motion, Placement, placements};
use engine::{Button, Game, Handling, Input, Lock, Spin};

pub fn puzzle(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap_or_else(|| panic!("{text} is no puzzle"))
}

pub fn steps_of(answer: PuzzleAnswer, puzzle: &Puzzle) -> Vec<PuzzleStep> {
    let PuzzleAnswer::Solution(steps) = answer else { panic!("{}: {answer:?}", puzzle.text()) };
    steps
}

pub struct Play {
    pub game: Game,
    pub attempt: GoalTracker,
    pub locks: Vec<Lock>,
}

impl Play {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self { game: puzzle.game(Handling::DEFAULT, 7), attempt: GoalTracker::new(puzzle), locks: Vec::new() }
    }

    pub fn status(&self) -> PuzzleStatus {
        self.attempt.status()
    }

    fn send(&mut self, time: u32, input: Input) {
        self.game.apply(time, input);
        self.attempt.follow(&self.game);
        if self.game.tally().pieces as usize > self.locks.len() {
            self.locks.extend(self.game.last_lock());
        }
    }

    /// `<`, `>` and `v` tap; `[`, `]` and `_` are held; `x` and `z` turn; `h` is Hold and `!` is hard drop.
    pub fn keys(&mut self, keys: &str) -> PuzzleStatus {
        for key in keys.chars() {
            let button = match key {
                '<' | '[' => Button::Left,
                '>' | ']' => Button::Right,
                'v' | '_' => Button::SoftDrop,
                'x' => Button::RotateCw,
                'z' => Button::RotateCcw,
                'h' => Button::Hold,
                '!' => Button::HardDrop,
                _ => panic!("no key {key}"),
            };
            self.send(self.game.now(), Input::Press(button));
            let length = if "[]_!".contains(key) { 3000 } else { 10 };
            self.send(self.game.now() + length, Input::Release(button));
        }
        self.status()
    }

    pub fn step(&mut self, step: &PuzzleStep) {
        for (time, input) in step.inputs(&self.game, 120) {
            self.send(time, input);
        }
        let lock = self.locks.last().expect("nothing locked");
        assert!(
            Placement { piece: lock.piece, spin: lock.clear.spin }
                .achieves(self.game.rules(), step.placement)
        );
    }
}

/// The attempt must say so at the last step and no sooner, and the engine's own figures must agree.
pub fn assert_solves(puzzle: &Puzzle, steps: &[PuzzleStep]) {
    let mut play = Play::of(puzzle);
    for step in steps {
        assert_eq!(play.status(), PuzzleStatus::Going, "{}", puzzle.text());
        play.step(step);
    }
    assert_eq!(play.status(), PuzzleStatus::Solved, "{}", puzzle.text());
    play.game.advance_to(play.game.now() + 3000);
    let (game, locks, last) = (&play.game, &play.locks, play.locks.last().unwrap());
    let is_reached = match puzzle.goal {
        PuzzleGoal::Free => false,
        PuzzleGoal::Rows(rows) => game.tally().lines >= rows.into(),
        PuzzleGoal::Quad => game.tally().clears.quads == 1,
        PuzzleGoal::Dig => last.rows & 1 == 1,
        PuzzleGoal::Spin(rows) => last.clear.spin != Spin::None && last.clear.rows >= rows,
        PuzzleGoal::Combo(length) => {
            locks.iter().rev().take_while(|lock| lock.rows != 0).count() == usize::from(length)
        }
        PuzzleGoal::PerfectClear => game.board().stack_height() == 0,
        PuzzleGoal::Flat(rows) => {
            let is_tidy =
                game.board().stack_height() <= rows && game.board().holes() <= puzzle.position.board.holes();
            is_tidy && game.end().is_some()
        }
        PuzzleGoal::Keys(most) => {
            last.rows != 0 && locks.iter().map(|it| it.steering_keys).sum::<u32>() <= most.into()
        }
        PuzzleGoal::Cancel(rows) => game.meter().traffic().cancelled == u32::from(rows),
    };
    assert!(is_reached, "{}", puzzle.text());
}

/// The verdict on a player who puts each piece where it leaves the fewest holes, and then lies lowest.
pub fn play_thoughtlessly(puzzle: &Puzzle) -> PuzzleStatus {
    let (mut play, mut line) = (Play::of(puzzle), Vec::new());
    while play.status() == PuzzleStatus::Going {
        let (rules, board) = (play.game.rules(), play.game.board());
        let start = Placement::plain(play.game.piece().unwrap());
        let untidiness = |&placement: &Placement| {
            let after = AfterLock::of(rules, board, placement);
            (after.board.holes(), after.bottom + after.top)
        };
        let motion = Motion::under_gravity(play.game.setup(), 1, 0);
        line.extend(placements(rules, board, start, motion).into_iter().min_by_key(untidiness));
        play.step(puzzle.steps(&line).unwrap().last().unwrap());
    }
    play.status()
}
