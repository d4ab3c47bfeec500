//! Colours a bare stack as if pieces had built it.

use engine::{Board, GARBAGE_PAINT, Piece, Position, Random, RuleSet, Tetromino};

/// Under Modern's rules. Cells that no whole piece covers look like what a clear left of one.
pub fn painted(board: &Board, garbage_rows: u8, random: &mut Random) -> Position {
    let mut position = Position::empty(RuleSet::Modern);
    let rules = position.rules();
    for cell in board.stack_cells() {
        // The walls count as filled in both boards, so they are never bare.
        let is_bare = |cell| board.is_filled(cell) && !position.board.is_filled(cell);
        if !is_bare(cell) {
            continue;
        }
        if cell.1 < garbage_rows as i8 {
            position.paint(cell, Some(GARBAGE_PAINT));
            continue;
        }
        let first = random.below(28);
        let candidates = (first..first + 28).map(|number| {
            let piece =
                Piece { kind: Tetromino::ALL[usize::from(number % 7)], facing: number % 4, x: 0, y: 0 };
            let (y, x) = rules.cells(piece).map(|(x, y)| (y, x)).into_iter().min().unwrap_or_default();
            let cells = rules.cells(piece.shifted(cell.0 - x, cell.1 - y));
            (
                position.dealt(piece.kind).paint,
                cells.into_iter().filter(|&it| is_bare(it)).collect::<Vec<_>>(),
            )
        });
        let has_twin_beside = |paint, cells: &[(i8, i8)]| {
            let mut beside = cells.iter().flat_map(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1)]);
            beside.any(|it| {
                it.1 >= 0 && (0..board.width as i8).contains(&it.0) && position.paint_at(it) == Some(paint)
            })
        };
        let best = candidates.max_by_key(|(paint, cells)| (!has_twin_beside(*paint, cells), cells.len()));
        let (paint, cells) = best.unwrap_or_default();
        cells.into_iter().for_each(|cell| position.paint(cell, Some(paint)));
    }
    position
}
