//! The help's small pictures: `#` is the stack, `+` where a piece has been, and a letter that piece.

use crate::text::{self, Text};

pub struct Diagram {
    /// The top row first.
    pub rows: [&'static str; 5],
    pub caption: Text,
}

pub struct NamedMove {
    pub name: Text,
    pub meaning: Text,
    pub diagrams: [Diagram; 2],
}

pub const T_SPIN: NamedMove = NamedMove {
    name: text::T_SPIN,
    meaning: text::T_SPIN_HELP,
    diagrams: [
        Diagram {
            rows: ["..........", "..........", "####T..###", "###.TT####", "####T#####"],
            caption: text::LOWER_IT,
        },
        Diagram {
            rows: ["..........", "..........", "####...###", "###TTT####", "####T#####"],
            caption: text::TURN_IT,
        },
    ],
};

pub const BACK_TO_BACK: NamedMove = NamedMove {
    name: text::BACK_TO_BACK,
    meaning: text::BACK_TO_BACK_HELP,
    diagrams: [
        Diagram {
            rows: ["###..####.", "#########I", "#########I", "#########I", "#########I"],
            caption: text::A_QUAD,
        },
        Diagram {
            rows: [".##....##.", "#########I", "#########I", "#########I", "#########I"],
            caption: text::AND_ANOTHER,
        },
    ],
};

pub const FINESSE: NamedMove = NamedMove {
    name: text::FINESSE,
    meaning: text::FINESSE_HELP,
    diagrams: [
        Diagram {
            rows: ["OO++++....", "OO++++....", "..........", "..###..###", "..########"],
            caption: text::FOUR_TAPS,
        },
        Diagram {
            rows: ["OO..++....", "OO..++....", "..........", "..###..###", "..########"],
            caption: text::ONE_HOLD,
        },
    ],
};

impl Diagram {
    pub const VIEW_BOX: &str = "0 0 80 40";

    /// An SVG path for each kind of cell, with its mark.
    pub fn paths(&self) -> Vec<(char, String)> {
        let path = |mark: char| {
            let cells =
                (0..).zip(self.rows).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |it| (y, it)));
            let cells = cells.filter(|(_, (_, own))| *own == mark);
            (mark, cells.map(|(y, (x, _))| format!("M{}.5 {}.5h7v7h-7z", 8 * x, 8 * y)).collect::<String>())
        };
        "#+IOT".chars().map(path).filter(|(_, path)| !path.is_empty()).collect()
    }
}
