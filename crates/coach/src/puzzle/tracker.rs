//! Follows a player's game, and says whether it has reached the goal.

use engine::{Board, End, Game, Lock, Spin, Tetromino};

use super::progress::{GoalProgress, JudgedLock};
use super::{Puzzle, PuzzleGoal, PuzzleMiss, PuzzleStatus};

/// ```
/// use coach::puzzle::{Puzzle, GoalTracker, PuzzleStatus};
/// use engine::{Button, Handling, Input};
///
/// let puzzle = Puzzle::parse("modern,###....###,I,,rows-1").unwrap();
/// let (mut game, mut attempt) = (puzzle.game(Handling::DEFAULT, 0), GoalTracker::new(&puzzle));
/// game.apply(0, Input::Press(Button::HardDrop));
/// assert_eq!(attempt.follow(&game), PuzzleStatus::Solved);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoalTracker {
    goal: PuzzleGoal,
    status: PuzzleStatus,
    progress: GoalProgress,
    /// As of the last lock that was judged.
    board: Board,
    placed: u32,
    keys_of_this_piece: u32,
    /// Of those that the game has counted for this piece.
    keys_forgiven: u32,
    t_pieces_left: usize,
}

impl GoalTracker {
    pub fn new(puzzle: &Puzzle) -> Self {
        let pieces = puzzle.position.queue.iter().chain(&puzzle.position.held);
        Self {
            goal: puzzle.goal,
            status: PuzzleStatus::Going,
            progress: GoalProgress { pieces_left: puzzle.pieces(), ..GoalProgress::default() },
            board: without_full_rows(puzzle.position.board),
            placed: 0,
            keys_of_this_piece: 0,
            keys_forgiven: 0,
            t_pieces_left: pieces.filter(|it| it.kind == Tetromino::T).count(),
        }
    }

    /// To be called after every input to [`Puzzle::game`], and as time passes. A verdict is final.
    pub fn follow(&mut self, game: &Game) -> PuzzleStatus {
        if self.status != PuzzleStatus::Going {
            return self.status;
        }
        if let Some(lock) = game.last_lock().filter(|_| game.tally().pieces > self.placed) {
            self.placed = game.tally().pieces;
            self.status = self.judge(lock, without_full_rows(*game.board()));
        }
        self.keys_forgiven = self.keys_forgiven.min(game.steering_keys());
        self.keys_of_this_piece = game.steering_keys() - self.keys_forgiven;
        if self.status == PuzzleStatus::Going {
            self.status = match (game.end(), self.goal) {
                (Some(End::TopOut), _) => PuzzleStatus::Failed(PuzzleMiss::ToppedOut),
                (Some(End::Goal), _) => PuzzleStatus::Failed(PuzzleMiss::OutOfPieces),
                (None, PuzzleGoal::Keys(most)) if self.keys() > most.into() => {
                    PuzzleStatus::Failed(PuzzleMiss::TooManyKeys)
                }
                (None, _) => PuzzleStatus::Going,
            };
        }
        self.status
    }

    /// The press that comes next does not count.
    pub fn forgive_key(&mut self) {
        self.keys_forgiven += 1;
    }

    pub fn goal(&self) -> PuzzleGoal {
        self.goal
    }

    pub fn status(&self) -> PuzzleStatus {
        self.status
    }

    /// The falling one and the held one included.
    pub fn pieces_left(&self) -> u32 {
        self.progress.pieces_left
    }

    /// So many of so many, in what the goal counts. `None` where one move does it all.
    pub fn count(&self) -> Option<(u32, u32)> {
        let capped = |done: u32, wanted: u8| (done.min(wanted.into()), wanted.into());
        Some(match self.goal {
            PuzzleGoal::Rows(rows) => capped(self.progress.rows, rows),
            PuzzleGoal::Combo(length) => capped(self.progress.streak, length),
            PuzzleGoal::Cancel(rows) => capped(self.progress.attack, rows),
            PuzzleGoal::Flat(_) => (self.placed, self.placed + self.pieces_left()),
            PuzzleGoal::Keys(most) => (self.keys(), most.into()),
            PuzzleGoal::Free
            | PuzzleGoal::Quad
            | PuzzleGoal::Dig
            | PuzzleGoal::Spin(_)
            | PuzzleGoal::PerfectClear => return None,
        })
    }

    fn keys(&self) -> u32 {
        self.progress.keys + self.keys_of_this_piece
    }

    fn judge(&mut self, lock: &Lock, after: Board) -> PuzzleStatus {
        let before = std::mem::replace(&mut self.board, after);
        let keys = lock.steering_keys.saturating_sub(std::mem::take(&mut self.keys_forgiven));
        let (full_rows, clear) = (lock.rows, lock.clear);
        // The game itself tells of a top-out.
        let judged = JudgedLock { before: &before, after: &after, full_rows, clear, keys, tops_out: false };
        let status = self.progress.count(self.goal, &judged);
        let is_t = lock.piece.kind == Tetromino::T;
        self.t_pieces_left = self.t_pieces_left.saturating_sub(is_t.into());
        let lacks_only_spin = matches!(self.goal, PuzzleGoal::Spin(rows) if is_t && clear.rows >= rows);
        if lacks_only_spin && clear.spin == Spin::None && self.t_pieces_left == 0 {
            return PuzzleStatus::Failed(PuzzleMiss::NoSpin);
        }
        status
    }
}

/// Handheld's full rows stay while they flash, and a position may be drawn with some.
pub(super) fn without_full_rows(mut board: Board) -> Board {
    board.remove_rows(board.full_rows());
    board
}
