//! A drawing as text, to keep it over a reload: `bf2.BASE64.CHECKSUM`.
//!
//! Each page is three parts, and each part is told as a change to the same part of the page before.

use std::sync::Arc;

use coach::puzzle::PuzzleGoal;
use encoding::envelope::{self, Checksum, ReadError};
use engine::{GARBAGE_PAINT, Piece, Position, QueuedPiece, RuleSet};
use fumen::{FumenCell, MOST_COMMENT, MOST_PAGES, WIDTH};
use serde::{Deserialize, Serialize};

use super::history::Content;
use super::{Drawing, Page};

const VERSION: u32 = 2;
/// A comment of the widest characters, behind an empty quiz.
const LONGEST_PART: usize = 4 * MOST_COMMENT + 8;
/// Ends the pieces of a page that has fumen's classic colours. A bag has only seven bits, so it is never this byte.
const CLASSIC_COLOURS: &[u8] = &[0x80];

#[derive(Serialize, Deserialize)]
struct StoredDrawing {
    rule_set: RuleSet,
    goal: String,
    current: usize,
    /// The cells, the [`StoredPieces`] and the note.
    pages: Vec<[Patch; 3]>,
}

#[derive(Serialize, Deserialize)]
struct StoredPieces {
    piece: Option<Piece>,
    held: Option<QueuedPiece>,
    locks_rises_mirrors: [bool; 3],
    queue: Vec<QueuedPiece>,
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
        let patches = |page| {
            let old = std::mem::replace(&mut last, parts(page));
            [0, 1, 2].map(|part| Patch::from_to(&old[part], &last[part]))
        };
        let (rule_set, goal, current) = (self.rule_set(), self.goal().text(), self.page_index());
        let stored = StoredDrawing { rule_set, goal, current, pages: self.pages().map(patches).collect() };
        let body = envelope::pack(&stored);
        [envelope::tag(VERSION), Checksum::default().extended(&body).to_hex()]
            .join(&[".", &body, "."].concat())
    }

    pub fn parse(text: &str) -> Result<Self, ReadError> {
        if text.len() > envelope::MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let (_, rest) = envelope::read_tag(text, '.', VERSION)?;
        let (body, sum) =
            rest.split_once('.').filter(|it| it.1.len() >= Checksum::DIGITS).ok_or(ReadError::Cut)?;
        if Checksum::default().extended(body).to_hex() != sum {
            return Err(ReadError::Damaged);
        }
        envelope::unpack(body).and_then(content_of).map(Self::of_content).ok_or(ReadError::Foreign)
    }
}

fn content_of(StoredDrawing { rule_set, goal, current, pages: stored }: StoredDrawing) -> Option<Content> {
    if current >= stored.len() || stored.len() > MOST_PAGES {
        return None;
    }
    let (mut parts, mut note, mut pages): ([Vec<u8>; 3], Arc<str>, _) =
        (Default::default(), "".into(), Vec::new());
    for patches in stored {
        for (part, patch) in parts.iter_mut().zip(patches) {
            *part = patch.applied(part)?;
        }
        if parts[2] != note.as_bytes() {
            note = std::str::from_utf8(&parts[2]).ok()?.into();
        }
        pages.push(page_of(rule_set, &parts[0], &parts[1], note.clone())?.into());
    }
    Some(Content { pages, current, goal: PuzzleGoal::parse(&goal)? })
}

/// A cell is half a byte: 0 if it is empty, or else its paint and 1.
fn parts(page: &Page) -> [Vec<u8>; 3] {
    let Page { ref position, piece, garbage, locks, rises, mirrors, .. } = *page;
    let (width, rows) = (usize::from(position.board.width), usize::from(position.board.stack_height()));
    let mut cells = vec![0; (width * rows).div_ceil(2)];
    for ((x, y), paint) in page.painted() {
        let index = y as usize * width + x as usize;
        cells[index / 2] |= (paint + 1) << (index % 2 * 4);
    }
    let (held, queue) = (position.held, position.queue.clone());
    let pieces = StoredPieces { piece, held, locks_rises_mirrors: [locks, rises, mirrors], queue, garbage };
    // These two come last, and only if the page has them, so any other page is as version 2 first wrote it.
    let bag = page.bag.map(|bag| envelope::to_bytes(&bag)).unwrap_or_default();
    let colours = if page.has_classic_colours { CLASSIC_COLOURS } else { &[] };
    [cells, [&envelope::to_bytes(&pieces), &bag, colours].concat(), page.note.as_bytes().into()]
}

/// `None` unless it fits the rules.
fn page_of(rule_set: RuleSet, cells: &[u8], pieces: &[u8], note: Arc<str>) -> Option<Page> {
    let (pieces, rest) = postcard::take_from_bytes(pieces).ok()?;
    let bag = rest.strip_suffix(CLASSIC_COLOURS).unwrap_or(rest);
    let StoredPieces { piece, held, locks_rises_mirrors: [locks, rises, mirrors], queue, garbage } = pieces;
    let (mut position, rules) = (Position { queue, held, ..Position::empty(rule_set) }, rule_set.latest());
    let (empty, width) = (rules.empty_board(), usize::from(rules.width));
    for (index, half) in
        cells.iter().flat_map(|byte| [byte & 15, byte >> 4]).enumerate().filter(|it| it.1 > 0)
    {
        let y = Some(index / width).filter(|&y| y < empty.height.into())?;
        position.paint(((index % width) as i8, y as i8), Some(half - 1));
    }
    let is_dealt = |it: &QueuedPiece| it.facing < rules.facings(it.kind) && it.paint <= GARBAGE_PAINT;
    let is_on_board = |it: Piece| {
        it.facing < rules.facings(it.kind)
            && it.x.unsigned_abs().max(it.y.unsigned_abs()) < 64
            && rules.fits(&empty, it)
    };
    let is_valid = position.queue.len() <= Position::MOST_PIECES
        && position.queue.iter().chain(&held).all(is_dealt)
        && (rules.hold || held.is_none())
        && piece.is_none_or(is_on_board);
    is_valid.then_some(Page {
        position,
        piece,
        bag: envelope::from_bytes(bag),
        garbage,
        note,
        locks,
        rises,
        mirrors,
        has_classic_colours: rest.ends_with(CLASSIC_COLOURS),
    })
}
