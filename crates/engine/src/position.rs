//! A given position: a stack, the pieces to come and the hold. Lessons, puzzles and the editor start from one.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Deal, Game, Paints, QueuedPiece, RuleSet, Rules, START_LINE_PAINT, Tetromino};

/// The letter of each paint in a position's text: Modern's seven, Colour's other five, grey and garbage.
const PAINT_LETTERS: &str = "#IJLOSTZabcde#X";

/// Its cells may float.
///
/// ```
/// use engine::{Tetromino, RuleSet, Position};
///
/// let position = Position::parse(RuleSet::Modern, "LL......../L########.", "IT", "O").unwrap();
/// assert_eq!((position.board.stack_height(), position.queue[1].kind), (2, Tetromino::T));
/// assert_eq!(position.texts(), ["LL......../L########.", "IT", "O"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub rule_set: RuleSet,
    pub board: Board,
    pub paints: Paints,
    /// The piece to play comes first.
    pub queue: Vec<QueuedPiece>,
    pub held: Option<QueuedPiece>,
}

impl Position {
    pub const MOST_PIECES: usize = 200;

    pub fn empty(rule_set: RuleSet) -> Self {
        let board = rule_set.latest().empty_board();
        Self { rule_set, board, paints: Paints::NONE, queue: Vec::new(), held: None }
    }

    /// What the player of `game` sees.
    pub fn of(game: &Game) -> Self {
        let queue = game.falling_dealt().into_iter().chain(game.previews().iter().copied()).collect();
        let (board, paints) = (*game.board(), *game.paints());
        Self { rule_set: game.setup().rule_set(), board, paints, queue, held: game.held_piece() }
    }

    pub fn rules(&self) -> &'static Rules {
        self.rule_set.latest()
    }

    /// A piece as these rules would deal it.
    pub fn dealt(&self, kind: Tetromino) -> QueuedPiece {
        QueuedPiece { kind, facing: 0, paint: self.shown_paint(1 + kind as u8) }
    }

    /// `None` for an empty cell.
    pub fn paint_at(&self, cell: Cell) -> Option<u8> {
        self.board.is_filled(cell).then(|| self.paints.get(cell))
    }

    /// `None` empties the cell, which must be on the board.
    pub fn paint(&mut self, (x, y): Cell, paint: Option<u8>) {
        let row = &mut self.board.rows[y as usize];
        *row = *row & !(1 << x) | u16::from(paint.is_some()) << x;
        self.paints.clear((x, y));
        self.paints.set((x, y), paint.map_or(0, |paint| self.shown_paint(paint)));
    }

    /// Returns how many there were.
    pub fn remove_full_rows(&mut self) -> u32 {
        let rows = self.board.full_rows();
        self.board.remove_rows(rows);
        self.paints.remove_rows(rows);
        rows.count_ones()
    }

    /// The rows from the top between slashes, the queue and the hold. A piece is its letter, and then
    /// its facing if that is not 0.
    pub fn texts(&self) -> [String; 3] {
        let letter = |paint: Option<u8>| paint.map_or('.', |it| PAINT_LETTERS.as_bytes()[it as usize].into());
        let row = |y: u8| (0..self.board.width as i8).map(|x| letter(self.paint_at((x, y as i8)))).collect();
        let rows: Vec<String> = (0..self.board.stack_height()).rev().map(row).collect();
        [rows.join("/"), pieces_text(&self.queue), pieces_text(self.held.as_slice())]
    }

    /// Reads [`Position::texts`]. `None` if they do not fit the rules.
    pub fn parse(rule_set: RuleSet, rows: &str, queue: &str, held: &str) -> Option<Self> {
        let mut position = Self::empty(rule_set);
        for (y, row) in rows.split('/').rev().filter(|_| !rows.is_empty()).enumerate() {
            if y >= position.board.height.into() || row.len() != usize::from(position.board.width) {
                return None;
            }
            for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
                let paint = if letter == '#' { START_LINE_PAINT } else { PAINT_LETTERS.find(letter)? as u8 };
                position.paint((x, y as i8), Some(paint));
            }
        }
        let held = position.parse_pieces(held).filter(|it| it.len() <= position.rules().hold.into())?;
        Some(Self { queue: position.parse_pieces(queue)?, held: held.first().copied(), ..position })
    }

    fn parse_pieces(&self, text: &str) -> Option<Vec<QueuedPiece>> {
        let mut pieces: Vec<QueuedPiece> = Vec::new();
        for letter in text.chars() {
            if let Some(facing) = letter.to_digit(10).map(|digit| digit as u8) {
                pieces.last_mut().filter(|it| facing < self.rules().facings(it.kind))?.facing = facing;
            } else if pieces.len() < Self::MOST_PIECES {
                pieces.push(self.dealt(Tetromino::of_letter(letter)?));
            } else {
                return None;
            }
        }
        Some(pieces)
    }

    /// An LCD has only its ink.
    fn shown_paint(&self, paint: u8) -> u8 {
        if self.rules().deal == Deal::Uniform { 0 } else { paint }
    }
}

fn pieces_text(pieces: &[QueuedPiece]) -> String {
    let facing = |it: &QueuedPiece| char::from_digit(it.facing.into(), 10).filter(|_| it.facing > 0);
    pieces.iter().flat_map(|it| [Some(it.kind.letter()), facing(it)]).flatten().collect()
}
