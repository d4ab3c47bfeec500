//! The lessons' positions, as the text of a [`Puzzle`](coach::puzzle::Puzzle).
//!
//! A small letter is an empty cell that the lesson means that piece to fill.

use crate::text::{self, Text};

pub type Positions = &'static [(Text, &'static str)];

pub const OF_FLAT: Positions = &[
    (text::LESSON_FLAT_1, "handheld,##..#####./##..#####.,O,,flat-2"),
    (text::LESSON_FLAT_2, "handheld,##...####./###.#####.,T,,flat-2"),
    (text::LESSON_FLAT_3, "handheld,#.......#./#..###..#.,SZ,,flat-2"),
    (text::LESSON_FLAT_4, "handheld,...##..#../...##..#../.########.,LOT,,flat-3"),
];

pub const OF_PREVIEW: Positions = &[
    (text::LESSON_PREVIEW_1, "handheld,..##....#./..##....#.,OI,,flat-2"),
    (text::LESSON_PREVIEW_2, "handheld,...#...##./#.##...##.,TO,,flat-2"),
    (text::LESSON_PREVIEW_3, "handheld,...#######/...#######/..########,LO,,rows-3"),
    (text::LESSON_PREVIEW_4, "handheld,###....###/###....###/###....###,LJO,,rows-3"),
];

pub const OF_WELL: Positions = &[
    (text::LESSON_WELL_1, "handheld,#########./#########./#########./#########.,I,,four"),
    (text::LESSON_WELL_2, "handheld,##..#####./##..#####./#########./#########.,OI,,four"),
    (text::LESSON_WELL_3, "handheld,#...#####./#########./#########./#########.,LI,,four"),
    (text::LESSON_WELL_4, "handheld,..#####.../..######../#########./#########.,OSI,,four"),
];

pub const OF_DIG: Positions = &[
    (text::LESSON_DIG_1, "handheld,###....###/#######.##,IT,,dig"),
    (text::LESSON_DIG_2, "handheld,####.#####/#####.####,LT,,dig"),
    (text::LESSON_DIG_3, "handheld,#######..#/##.#######/#####.####,OJT,,dig"),
    (text::LESSON_DIG_4, "handheld,###..#####/#####.####/####.#####,ZLI,,dig"),
];

pub const OF_HOLD: Positions = &[
    (text::LESSON_HOLD_1, "modern,###......./###.......,ZI,,flat-2"),
    (text::LESSON_HOLD_2, "modern,.......###/.......###,S,I,flat-2"),
    (text::LESSON_HOLD_3, "modern,#...##..#./##.###..#./#########./#########.,ITO,,four"),
    (text::LESSON_HOLD_4, "modern,....#...../....#.....,SJZI,,flat-2"),
];

pub const OF_FINESSE: Positions = &[
    (text::LESSON_FINESSE_1, "modern,..########/..########,O,,keys-1"),
    (text::LESSON_FINESSE_2, "modern,#..#######/#..#######,O,,keys-2"),
    (text::LESSON_FINESSE_3, "modern,###..#####,J,,keys-1"),
    (text::LESSON_FINESSE_4, "modern,#########./#########./#########./#########.,I,,keys-2"),
    (text::LESSON_FINESSE_5, "modern,...####..#,TO,,keys-3"),
];

pub const OF_TUCK: Positions = &[
    (text::LESSON_TUCK_1, "modern,####..####/##....####/##....####,OO,,rows-2"),
    (text::LESSON_TUCK_2, "modern,######..../###.......,IL,,dig"),
    (text::LESSON_TUCK_3, "modern,###..#####/##...#####,JI,,rows-2"),
    (text::LESSON_TUCK_4, "modern,####..####/####...###/####..####,TI,,rows-3"),
];

pub const OF_SPIN_DOUBLE: Positions = &[
    (text::LESSON_SPIN_DOUBLE_1, "modern,####....../###...####/####.#####,T,,spin-2"),
    (text::LESSON_SPIN_DOUBLE_2, "modern,......####/####...###/#####.####,T,,spin-2"),
    (text::LESSON_SPIN_DOUBLE_3, "modern,##......../###...####/####.#####,OT,,spin-2"),
    (text::LESSON_SPIN_DOUBLE_4, "modern,###.....##/####.#####,ZT,,spin-2"),
    (text::LESSON_SPIN_DOUBLE_5, "modern,.....##..#/###.###..#,TSO,,spin-2"),
];

pub const OF_SPIN_TRIPLE: Positions = &[
    (text::LESSON_SPIN_TRIPLE_1, "modern,###......./##......../##.#######/##..######/##.#######,T,,spin-3"),
    (text::LESSON_SPIN_TRIPLE_2, "modern,.......###/........##/#######.##/######..##/#######.##,T,,spin-3"),
    (text::LESSON_SPIN_TRIPLE_3, "modern,##.#######/##..######/##.#######,ST,,spin-3"),
    (text::LESSON_SPIN_TRIPLE_4, "modern,..#####.##/..####..##/#######.##,TOZ,,spin-3"),
];

pub const OF_COMBO: Positions = &[
    (text::LESSON_COMBO_1, "modern,######..##/######..##/######..##/######..##,OO,,combo-2"),
    (text::LESSON_COMBO_2, "modern,#######.../#######.../#######...,JZL,,combo-3"),
    (text::LESSON_COMBO_3, "modern,######..../######..../######..../#########.,JLIT,,combo-4"),
    (text::LESSON_COMBO_4, "modern,....######/....######/....######/.#########,SLIJ,,combo-4"),
];

pub const OF_SPIN_OPENER: Positions = &[
    (text::LESSON_SPIN_OPENER_1, "modern,L..ZZ.S.../L...ZZSSOO/LL.IIIISOO,T,,spin-2"),
    (text::LESSON_SPIN_OPENER_2, "modern,L..zz.S.../L...zzSSOO/LL.IIIISOO,ZT,,spin-2"),
    (text::LESSON_SPIN_OPENER_3, "modern,l..zz.s.../l...zzssOO/ll.IIIIsOO,LSZT,,spin-2"),
    (text::LESSON_SPIN_OPENER_4, "modern,l..zz.s.../l...zzssoo/ll.iiiisoo,ITLOSZ,,spin-2"),
];

pub const OF_PERFECT_OPENER: Positions = &[
    (text::LESSON_PERFECT_OPENER_1, "modern,LLLI....SS/LOOIT..SST/JJJIT..ZZT,OI,,perfect"),
    (text::LESSON_PERFECT_OPENER_2, "modern,LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT,TOI,,perfect"),
    (text::LESSON_PERFECT_OPENER_3, "modern,LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT,JTL,,perfect"),
    (text::LESSON_PERFECT_OPENER_4, "modern,llli....SS/looi...SST/jooi..ZZTT/jjji...ZZT,JOLITOI,,perfect"),
    (text::LESSON_PERFECT_OPENER_5, "modern,llli....ss/looi...sst/jooi..zztt/jjji...zzt,JZOTLSITOI,,perfect"),
];

pub const OF_CANCEL: Positions = &[
    (text::LESSON_CANCEL_1, "modern,##......../######..##/######..##,O,,cancel-1"),
    (text::LESSON_CANCEL_2, "modern,##......../#########./#########./#########./#########.,O,I,cancel-4"),
    (text::LESSON_CANCEL_3, "modern,####....../###...####/####.#####,JT,,cancel-4"),
    (
        text::LESSON_CANCEL_4,
        "modern,##......../##...#####/#########./#########./#########./#########.,IL,,cancel-4",
    ),
];
