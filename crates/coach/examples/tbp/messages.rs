//! The protocol's messages, and its way of naming a placement.

use coach::Placement;
use engine::{Cell, Piece, Rules, Spin, Tetromino};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Heard {
    Rules,
    Start(Start),
    Stop,
    Suggest {
        /// The rows in the meter. The protocol has no such field, so it may be left out.
        #[serde(default)]
        incoming: u32,
    },
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Tetromino,
    },
    Quit,
    /// The protocol asks that these be ignored.
    #[serde(other)]
    Unknown,
}

#[derive(Deserialize)]
pub struct Start {
    /// The floor row first.
    pub board: Vec<[Option<String>; 10]>,
    pub queue: Vec<Tetromino>,
    pub hold: Option<Tetromino>,
    pub combo: u32,
    pub back_to_back: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Said {
    Info { name: &'static str, version: &'static str, author: &'static str, features: [&'static str; 0] },
    Ready,
    Suggestion { moves: Vec<Move> },
    Error { reason: &'static str, detail: String },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    spin: SpinName,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    r#type: Tetromino,
    orientation: Orientation,
    x: i8,
    y: i8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

impl Move {
    pub fn of(rules: &Rules, Placement { piece, spin }: Placement) -> Self {
        use Orientation::{East, North, South, West};
        let (dx, dy) = centre(rules, piece.kind, piece.facing);
        let orientation = [North, East, South, West][piece.facing as usize];
        let location = Location { r#type: piece.kind, orientation, x: piece.x + dx, y: piece.y + dy };
        Self { location, spin: [SpinName::None, SpinName::Mini, SpinName::Full][spin as usize] }
    }

    /// `None` if its centre is outside the field.
    pub fn placement(self, rules: &Rules) -> Option<Placement> {
        let Location { r#type: kind, orientation, x, y } = self.location;
        let (dx, dy) = centre(rules, kind, orientation as u8);
        (!rules.empty_board().is_filled((x, y))).then(|| Placement {
            piece: Piece { kind, facing: orientation as u8, x: x - dx, y: y - dy },
            spin: [Spin::None, Spin::Mini, Spin::Full][self.spin as usize],
        })
    }
}

/// The protocol's centre, from the engine's origin. It is a cell that turns with the piece, so the two
/// part company for the I and the O.
fn centre(rules: &Rules, kind: Tetromino, facing: u8) -> Cell {
    let shapes = rules.shapes[kind as usize];
    let turned = shapes[0].map(|cell| (0..facing).fold(cell, |(x, y), _| (y, -x)));
    let least = |cells: [Cell; 4]| cells.into_iter().fold(cells[0], Cell::min);
    let (ours, theirs) = (least(shapes[facing as usize]), least(turned));
    (ours.0 - theirs.0, ours.1 - theirs.1)
}
