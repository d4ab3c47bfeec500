//! A drawing as text, to keep it over a reload: `bf2.BASE64.CHECKSUM`.
//!
//! Each page is three parts, and each part is told as a change to the same part of the page before.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::history::Pad;
use super::{Drawing, Sheet};
use coach::puzzle::Aim;
use encoding::envelope::{self, Checksum, Fault};
use engine::{Dealt, GARBAGE_PAINT, Piece, RuleSet, Sketch};
use fumen::{FumenCell, MOST_COMMENT, MOST_PAGES, WIDTH};

const VERSION: u32 = 2;
/// A comment of the widest characters, behind an empty quiz.
const LONGEST_PART: usize = 4 * MOST_COMMENT + 8;

#[derive(Serialize, Deserialize)]
struct StoredDrawing {
    rule_set: RuleSet,
    aim: String,
    current: usize,
    /// The cells, the [`StoredPieces`] and the note.
    pages: Vec<[Patch; 3]>,
}

#[derive(Serialize, Deserialize)]
struct StoredPieces {
    piece: Option<Piece>,
    held: Option<Dealt>,
    locks_rises_mirrors: [bool; 3],
    queue: Vec<Dealt>,
    garbage: [FumenCell; WIDTH],
}

/// Keeps the first `head` and the last `tail` bytes, and puts others between them.
#[derive(Serialize, Deserialize)]
struct Patch {
    head: usize,
    tail: usize,
    between: Vec<u8>,
}

impl Patch {
    fn from_to(old: &[u8], new: &[u8]) -> Self {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        Self { head, tail, between: new[head..new.len() - tail].into() }
    }

    fn applied(&self, old: &[u8]) -> Option<Vec<u8>> {
        let new = [old.get(..self.head)?, &self.between, &old[old.len().checked_sub(self.tail)?..]].concat();
        (new.len() <= LONGEST_PART).then_some(new)
    }
}

impl Drawing {
    /// Every page, which is open, and the goal; not the steps to undo.
    pub fn text(&self) -> String {
        let mut last: [Vec<u8>; 3] = Default::default();
        let patches = |sheet| {
            let old = std::mem::replace(&mut last, parts(sheet));
            [0, 1, 2].map(|part| Patch::from_to(&old[part], &last[part]))
        };
        let (rule_set, aim, current) = (self.rule_set(), self.aim().text(), self.page_index());
        let stored = StoredDrawing { rule_set, aim, current, pages: self.pages().map(patches).collect() };
        let body = envelope::pack(&stored);
        [envelope::tag(VERSION), Checksum::default().extended(&body).to_hex()]
            .join(&[".", &body, "."].concat())
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        if text.len() > envelope::MAX_BYTES {
            return Err(Fault::TooLarge);
        }
        let (_, rest) = envelope::read_tag(text, '.', VERSION)?;
        let (body, sum) =
            rest.split_once('.').filter(|it| it.1.len() >= Checksum::DIGITS).ok_or(Fault::Cut)?;
        if Checksum::default().extended(body).to_hex() != sum {
            return Err(Fault::Damaged);
        }
        envelope::unpack(body).and_then(pad_of).map(Self::of_pad).ok_or(Fault::Foreign)
    }
}

fn pad_of(StoredDrawing { rule_set, aim, current, pages }: StoredDrawing) -> Option<Pad> {
    if current >= pages.len() || pages.len() > MOST_PAGES {
        return None;
    }
    let (mut parts, mut note, mut sheets): ([Vec<u8>; 3], Arc<str>, _) =
        (Default::default(), "".into(), Vec::new());
    for patches in pages {
        for (part, patch) in parts.iter_mut().zip(patches) {
            *part = patch.applied(part)?;
        }
        if parts[2] != note.as_bytes() {
            note = std::str::from_utf8(&parts[2]).ok()?.into();
        }
        sheets.push(sheet_of(rule_set, &parts[0], &parts[1], note.clone())?.into());
    }
    Some(Pad { sheets, current, aim: Aim::parse(&aim)? })
}

/// A cell is half a byte: 0 if it is empty, or else its paint and 1.
fn parts(sheet: &Sheet) -> [Vec<u8>; 3] {
    let Sheet { ref sketch, piece, garbage, locks, rises, mirrors, .. } = *sheet;
    let (width, rows) = (usize::from(sketch.board.width), usize::from(sketch.board.stack_height()));
    let mut cells = vec![0; (width * rows).div_ceil(2)];
    for ((x, y), paint) in sheet.painted() {
        let index = y as usize * width + x as usize;
        cells[index / 2] |= (paint + 1) << (index % 2 * 4);
    }
    let (held, queue) = (sketch.held, sketch.queue.clone());
    let pieces = StoredPieces { piece, held, locks_rises_mirrors: [locks, rises, mirrors], queue, garbage };
    // The bag comes last, and only if it is known, so a page without one is as version 2 first wrote it.
    let bag = sheet.bag.map(|bag| envelope::to_bytes(&bag)).unwrap_or_default();
    [cells, [envelope::to_bytes(&pieces), bag].concat(), sheet.note.as_bytes().into()]
}

/// `None` unless it fits the rules.
fn sheet_of(rule_set: RuleSet, cells: &[u8], pieces: &[u8], note: Arc<str>) -> Option<Sheet> {
    let (pieces, bag) = postcard::take_from_bytes(pieces).ok()?;
    let StoredPieces { piece, held, locks_rises_mirrors: [locks, rises, mirrors], queue, garbage } = pieces;
    let (mut sketch, rules) = (Sketch { queue, held, ..Sketch::empty(rule_set) }, rule_set.latest());
    let (empty, width) = (rules.empty_board(), usize::from(rules.width));
    for (index, half) in
        cells.iter().flat_map(|byte| [byte & 15, byte >> 4]).enumerate().filter(|it| it.1 > 0)
    {
        let y = Some(index / width).filter(|&y| y < empty.height.into())?;
        sketch.paint(((index % width) as i8, y as i8), Some(half - 1));
    }
    let is_dealt = |it: &Dealt| it.facing < rules.facings(it.kind) && it.paint <= GARBAGE_PAINT;
    let is_on_board = |it: Piece| {
        it.facing < rules.facings(it.kind)
            && it.x.unsigned_abs().max(it.y.unsigned_abs()) < 64
            && rules.fits(&empty, it)
    };
    let is_valid = sketch.queue.len() <= Sketch::MOST_PIECES
        && sketch.queue.iter().chain(&held).all(is_dealt)
        && (rules.hold || held.is_none())
        && piece.is_none_or(is_on_board);
    is_valid.then_some(Sheet {
        sketch,
        piece,
        bag: envelope::from_bytes(bag),
        garbage,
        note,
        locks,
        rises,
        mirrors,
    })
}
