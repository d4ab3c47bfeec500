//! Whether what a question holds could have come from a game. The searches take that for granted.

use engine::{Board, DAS_CHARGED, Piece, Position, Rules, Setup, TopOut};

use super::protocol::LivePosition;

impl LivePosition {
    /// Whether a game could show this.
    pub(super) fn is_valid(&self) -> bool {
        let rules = self.setup.rules();
        // A Classic piece may come in over the stack.
        let may_overlap = rules.top_out == TopOut::OverlapAtLock && is_board_of(rules, &self.board);
        let board = if may_overlap { rules.empty_board() } else { self.board };
        if !is_on_board(&self.setup, &board, self.piece) {
            return false;
        }
        self.level >= rules.start_levels[0].into()
            && self.classic.is_some() == rules.counts_frames()
            && self.classic.is_none_or(|it| it.counters.das <= DAS_CHARGED)
            && (rules.has_half_turn() || !self.half_turns)
            && self.previews.len() <= rules.previews
            && (rules.hold || !self.may_hold && self.held.is_none())
            && self.previews.iter().chain(&self.held).all(|dealt| dealt.facing < rules.facings(dealt.kind))
    }
}

/// Whether the board is one of the rule set, and the piece fits on it.
pub fn is_on_board(setup: &Setup, board: &Board, piece: Piece) -> bool {
    let rules = setup.rules();
    let is_near = |at: i8, size: u8| (-2..size as i8 + 2).contains(&at);
    is_board_of(rules, board)
        && piece.facing < rules.facings(piece.kind)
        && is_near(piece.x, board.width)
        && is_near(piece.y, board.height)
        && rules.fits(board, piece)
}

/// Whether a game can start from a position that came from outside.
pub fn is_playable(position: &Position) -> bool {
    let rules = position.rules();
    is_board_of(rules, &position.board)
        && position.queue.len() <= Position::MOST_PIECES
        && (rules.hold || position.held.is_none())
        && position.queue.iter().chain(&position.held).all(|dealt| dealt.facing < rules.facings(dealt.kind))
}

fn is_board_of(rules: &Rules, board: &Board) -> bool {
    let empty = rules.empty_board();
    (board.width, board.height) == (empty.width, empty.height)
        && board.stack_height() <= board.height
        && board.rows.iter().all(|&row| row <= board.full_row())
}
