//! Seeded pages.

use engine::{Piece, Random, RuleSet, Tetromino};
use fumen::{FumenCell, FumenPage};

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[usize::from(random.below(items.len() as u8))]
}

const COMMENTS: [&str; 8] = [
    "",
    "<b>100%</b> & more",
    "消行 é 🙂",
    "%u0041",
    "#Q=[](T)IOLJSZ",
    "#Q=[S](Z)T;then this",
    "#Q=[L]()",
    "#Q=oops",
];

/// Pages with everything that fumen has, many of them unchanged from the one before.
pub fn random_pages(seed: u32) -> Vec<FumenPage> {
    let (mut random, mut page) = (Random::new(seed, 0), FumenPage::default());
    let (rules, mut room) = (RuleSet::Modern.latest(), RuleSet::Modern.latest().empty_board());
    room.height = 23;
    let count = pick(&mut random, &[1, 2, 5, 20, 140]);
    let calm = pick(&mut random, &[2, 5, 250]);
    page.has_classic_colours = seed % 4 == 3;
    let mut next = || {
        if random.below(calm) > 0 {
            return page.clone();
        }
        let row = page.field.rows.iter_mut().chain([&mut page.field.garbage]).nth(random.below(24).into());
        let cells = &FumenCell::ALL[random.below(2).into()..];
        row.unwrap().fill_with(|| pick(&mut random, cells));
        let (kind, facing) = (pick(&mut random, &Tetromino::ALL), random.below(4));
        let piece = Piece { kind, facing, x: random.below(12) as i8 - 1, y: random.below(25) as i8 - 1 };
        page.piece = rules.fits(&room, piece).then_some(piece);
        page.comment = pick(&mut random, &COMMENTS).into();
        [page.locks, page.rises, page.mirrors] = [3, 1, 1].map(|chance| random.below(4) < chance);
        page.clone()
    };
    (0..count).map(|_| next()).collect()
}
