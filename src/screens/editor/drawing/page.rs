//! One page of a drawing.

use std::sync::Arc;

use engine::{Bag, Cell, Piece, Position, QueuedPiece, RuleSet, Rules, START_LINE_PAINT, Tetromino};
use fumen::{FumenCell, Quiz, WIDTH};

use crate::screens::editor::words::EditError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    /// Without the piece.
    pub position: Position,
    /// The move that the page shows. It is on the board, but may lie over the stack.
    pub piece: Option<Piece>,
    /// What the bag still holds after the queue. Only a moment of a game knows.
    pub bag: Option<Bag>,
    /// A fumen's row under the floor.
    pub garbage: [FumenCell; WIDTH],
    /// A fumen's comment whole, with its quiz. Pages share one that carries on.
    pub(super) note: Arc<str>,
    /// As in a [`FumenPage`](fumen::FumenPage).
    pub(super) locks: bool,
    pub(super) rises: bool,
    pub(super) mirrors: bool,
    pub(super) has_classic_colours: bool,
}

impl Page {
    pub(super) fn of(position: Position) -> Self {
        Self {
            position,
            piece: None,
            bag: None,
            garbage: Default::default(),
            note: "".into(),
            locks: true,
            rises: false,
            mirrors: false,
            has_classic_colours: false,
        }
    }

    /// Without the quiz, which is shown as the queue and the hold.
    pub fn comment(&self) -> &str {
        Quiz::parse(&self.note).map_or(&self.note, |quiz| quiz.more)
    }

    pub(super) fn set_comment(&mut self, comment: &str) {
        // A typed quiz is text like any other.
        self.note =
            if Quiz::parse(comment).is_some() { ["#Q=[]();", comment].concat() } else { comment.into() }
                .into();
    }

    /// The cells of the piece, and their paint.
    pub fn piece_cells(&self) -> Option<([Cell; 4], u8)> {
        let (piece, position) = (self.piece?, &self.position);
        let mut own = position.queue.iter().take(1).chain(&position.held).filter(|it| it.kind == piece.kind);
        Some((
            position.rules().cells(piece),
            own.next().map_or(position.dealt(piece.kind).paint, |it| it.paint),
        ))
    }

    /// Those above the visible rows, and those of the row under the floor.
    pub fn cells_out_of_sight(&self) -> u32 {
        let cells = self.painted().map(|it| it.0).chain(self.piece_cells().into_iter().flat_map(|it| it.0));
        let above = cells.filter(|&(_, y)| y >= self.position.rules().visible_rows as i8).count();
        (above + self.garbage.iter().filter(|&&cell| cell != FumenCell::Empty).count()) as u32
    }

    pub(super) fn has_cell(&self, (x, y): Cell) -> bool {
        (x as u8) < self.position.board.width && (y as u8) < self.position.board.height
    }

    /// The stack's cells and their paints.
    pub(super) fn painted(&self) -> impl Iterator<Item = (Cell, u8)> {
        let (position, board) = (&self.position, self.position.board);
        let row = move |y| (0..board.width as i8).map(move |x| (x, y));
        (0..board.stack_height() as i8)
            .flat_map(row)
            .filter_map(|cell| Some((cell, position.paint_at(cell)?)))
    }

    /// Makes the piece part of the stack.
    pub(super) fn stamp(&mut self) {
        if let Some((cells, paint)) = self.piece_cells() {
            cells.into_iter().for_each(|cell| self.position.paint(cell, Some(paint)));
        }
        self.piece = None;
    }

    /// The position once the piece has locked and full rows have gone.
    pub(super) fn following(&self) -> Self {
        let mut next = Self { rises: false, mirrors: false, ..self.clone() };
        next.set_comment("");
        if self.locks {
            next.stamp();
            next.position.remove_full_rows();
            self.piece.into_iter().for_each(|piece| take(&mut next.position, piece.kind));
        }
        next
    }

    pub(super) fn clear(&mut self) {
        let empty = Position::empty(self.position.rule_set);
        (self.position.board, self.position.paints) = (empty.board, empty.paints);
        (self.piece, self.garbage) = Default::default();
    }

    /// The pieces to come are mirrored too, so that the same play works.
    pub(super) fn mirrored(&self) -> Self {
        let (mut page, rules) = (self.clone(), self.position.rules());
        let across = |(x, y): Cell| (rules.width as i8 - 1 - x, y);
        let repainted = |paint: u8| match Tetromino::ALL.get(usize::from(paint).wrapping_sub(1)) {
            Some(&kind) if self.position.rules().paints_by_kind() => 1 + kind.mirrored() as u8,
            _ => paint,
        };
        page.clear();
        self.painted().for_each(|(cell, paint)| page.position.paint(across(cell), Some(repainted(paint))));
        page.piece =
            self.piece.and_then(|it| piece_on(rules, it.kind.mirrored(), rules.cells(it).map(across)));
        for (cell, &old) in page.garbage.iter_mut().zip(self.garbage.iter().rev()) {
            *cell = if let FumenCell::Of(kind) = old { FumenCell::Of(kind.mirrored()) } else { old };
        }
        for dealt in page.position.queue.iter_mut().chain(&mut page.position.held) {
            (dealt.kind, dealt.paint) = (dealt.kind.mirrored(), repainted(dealt.paint));
        }
        Self { bag: self.bag.map(Bag::mirrored), ..page }
    }

    /// The bag stays known while pieces are only taken from the end of the queue, or added as it could deal them.
    pub(super) fn set_queue(&mut self, queue: Vec<QueuedPiece>) {
        let old = std::mem::replace(&mut self.position.queue, queue);
        let (new, bag) = (&self.position.queue, self.bag);
        let same = old.iter().zip(new).take_while(|(old, new)| old.kind == new.kind).count();
        let before = bag
            .filter(|_| same > 0)
            .and_then(|bag| old[same..].iter().rev().try_fold(bag, |bag, it| bag.with(it.kind)));
        self.bag = before.and_then(|bag| new[same..].iter().try_fold(bag, |bag, it| bag.without(it.kind)));
    }

    /// The same under other rules. `number` is for the refusal.
    pub(super) fn under(&self, rule_set: RuleSet, number: usize) -> Result<Self, EditError> {
        let mut page = Self { position: Position::empty(rule_set), bag: None, ..self.clone() };
        let (old, rules) = (&self.position, rule_set.latest());
        let piece = self.piece_cells().into_iter().flat_map(|it| it.0);
        if !self.painted().map(|it| it.0).chain(piece).all(|cell| page.has_cell(cell)) {
            return Err(EditError::CellsOutside { page: number });
        }
        for (cell, paint) in self.painted() {
            let is_known = (1..=7).contains(&paint) || paint >= START_LINE_PAINT;
            page.position.paint(cell, Some(if is_known { paint } else { START_LINE_PAINT }));
        }
        page.piece = self.piece.and_then(|it| piece_on(rules, it.kind, old.rules().cells(it)));
        let dealt = |it: &QueuedPiece| page.position.dealt(it.kind);
        let queue: Vec<_> = old.held.iter().filter(|_| !rules.hold).chain(&old.queue).map(dealt).collect();
        page.position.held = old.held.as_ref().filter(|_| rules.hold).map(dealt);
        page.position.queue =
            Some(queue).filter(|it| it.len() <= Position::MOST_PIECES).ok_or(EditError::LongQueue)?;
        Ok(page)
    }
}

/// Takes a piece from the queue or the hold, as playing it would.
fn take(position: &mut Position, kind: Tetromino) {
    let is_held = position.held.is_some_and(|it| it.kind == kind);
    let (used, held) = match position.queue[..] {
        [first, ..] if first.kind == kind => (1, position.held),
        [first, ..] if is_held => (1, Some(first)),
        [first, next, ..] if position.rules().hold && position.held.is_none() && next.kind == kind => {
            (2, Some(first))
        }
        [] if is_held => (0, None),
        _ => return,
    };
    position.queue.drain(..used);
    position.held = held;
}

/// The piece that covers just these cells.
pub fn piece_on(rules: &Rules, kind: Tetromino, mut cells: [Cell; 4]) -> Option<Piece> {
    cells.sort_unstable();
    (0..rules.facings(kind)).find_map(|facing| {
        let mut shape = rules.cells(Piece { kind, facing, x: 0, y: 0 });
        shape.sort_unstable();
        let (x, y) = (cells[0].0 - shape[0].0, cells[0].1 - shape[0].1);
        (shape.map(|cell| (cell.0 + x, cell.1 + y)) == cells).then_some(Piece { kind, facing, x, y })
    })
}
