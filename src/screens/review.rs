//! The coach's review of a run.

use super::block::Screen;
use super::drawing::{PLOT_WIDTH, append, spread};
use super::picture::bounds;
use super::{Block, Drawing};
use crate::coach::protocol::{Mistake, Reason};
use crate::engine::{Board, Cell, Rules};
use crate::state::{Request, Reviewing};
use crate::text::{self, Lang};

pub(super) fn show(screen: &mut Screen, reviewing: &Reviewing) {
    let lang = screen.lang;
    let Some(review) = &reviewing.review else {
        let cancel = screen.button(text::CANCEL, Request::CloseDialog);
        screen.line("entry", lang.count(text::REVIEWING, reviewing.percent), String::new(), vec![cancel]);
        let front = format!("M0 0h{}v1H0z", reviewing.percent);
        let bar = Drawing { class: "progress", size: (100, 1), front, ..Drawing::default() };
        return screen.blocks.push(Block::Drawing(bar));
    };
    if review.pieces == 0 {
        return screen.text("aside", text::NOTHING_TO_REVIEW);
    }
    screen.words("accuracy", lang.count(text::ACCURACY, review.accuracy));
    let count = review.worth.len();
    let points: Vec<_> = (0..count).map(|index| (spread(index, count), review.worth[index].into())).collect();
    let mut plot = Drawing::plot("plot", String::new(), &points);
    for mistake in &review.mistakes {
        let x = u64::from(mistake.index) * u64::from(PLOT_WIDTH) / u64::from(review.pieces.max(2) - 1);
        points.iter().find(|point| u64::from(point.0) >= x).into_iter().for_each(|&point| plot.mark(point));
    }
    screen.blocks.push(Block::Drawing(plot));
    screen.text("aside", text::WORTH_PLOT);
    if review.mistakes.is_empty() {
        screen.text("entry", text::NO_MISTAKES);
    }
    for mistake in &review.mistakes {
        compare(screen, reviewing.run.setup.rules(), mistake);
    }
}

fn compare(screen: &mut Screen, rules: &Rules, mistake: &Mistake) {
    let (lang, &Mistake { index, ref board, played, better, reason }) = (screen.lang, mistake);
    let label = lang.fill(text::MISTAKE, &[&(index + 1).to_string(), &explain(reason, lang)]);
    let again = screen.button(text::TRY_AGAIN, Request::TryAgain(index));
    screen.line("entry mistake", label, String::new(), vec![again]);

    let top = |piece| bounds(rules.cells(piece)).1.1 as u8 + 1;
    let height = (board.stack_height().max(top(played)).max(top(better)) + 1).clamp(6, board.height);
    let better_label = if played.kind == better.kind { text::BETTER } else { text::BETTER_WITH_HOLD };
    screen.pair("captions", text::PLAYED, screen.say(better_label));
    for (class, piece) in [("mini played", played), ("mini better", better)] {
        screen.blocks.push(Block::Drawing(draw_move(class, board, rules.cells(piece), height)));
    }
}

/// Two paths, because ten boards of cell elements would hold up the page as the review appears.
fn draw_move(class: &'static str, board: &Board, piece: [Cell; 4], height: u8) -> Drawing {
    let mut drawing =
        Drawing { class, size: (8 * u32::from(board.width), 8 * u32::from(height)), ..Drawing::default() };
    for y in 0..height as i8 {
        for x in 0..board.width as i8 {
            let (left, top) = (8 * x as u32, 8 * (height as i8 - 1 - y) as u32);
            if piece.contains(&(x, y)) {
                append(&mut drawing.front, 'M', left, top, "m.5.5h7v7h-7zm1 1v5h5v-5zm1 1h3v3h-3z");
            } else if board.is_filled((x, y)) {
                append(&mut drawing.back, 'M', left, top, "m.5.5h7v7h-7z");
            }
        }
    }
    drawing
}

fn explain(reason: Reason, lang: Lang) -> String {
    let (text, number) = match reason {
        Reason::TopsOut => (text::TOPS_OUT, 0),
        Reason::CoversHoles(1) => (text::COVERS_HOLE, 1),
        Reason::CoversHoles(holes) => (text::COVERS_HOLES, holes),
        Reason::BlocksWell => (text::BLOCKS_WELL, 0),
        Reason::MissesSpin => (text::MISSES_SPIN, 0),
        Reason::MissesClear(rows) => (text::MISSES_CLEAR, rows),
        Reason::SpendsRows(rows) => (text::SPENDS_ROWS, rows),
        Reason::LosesSlot => (text::LOSES_SLOT, 0),
        Reason::BuriesHoles(cells) => (text::BURIES_HOLES, cells),
        Reason::DigsPit(depth) => (text::DIGS_PIT, depth),
        Reason::StacksHigher(rows) => (text::STACKS_HIGHER, rows),
        Reason::Rougher(steps) => (text::ROUGHER, steps),
        Reason::LandsHigher(rows) => (text::LANDS_HIGHER, rows),
        Reason::SuitsQueue => (text::SUITS_QUEUE, 0),
    };
    lang.count(text, number)
}
