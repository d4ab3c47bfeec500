//! What is celebrated over the field. Each flourish stays until the next of its kind; the page plays it once.

use engine::{Cell, Clear, Game, Lock, Mode, Ms, NextEntry, Scoring};
use round::PageTime;

use super::bounds;

/// Anything older was jumped to, in a replay or by a rewind, and did not just happen.
const FRESH_MS: Ms = 250;
/// At most three flashes a second, however fast the pieces come.
const FLASH_GAP_MS: PageTime = 334;

/// The streak behind a hard drop, from the top of the piece upwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail {
    pub at: Ms,
    pub corner: Cell,
    pub columns: i8,
    pub rows: u8,
    pub paint: u8,
}

/// A piece that has locked and cleared nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glint {
    pub at: Ms,
    pub cells: [Cell; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Celebration {
    pub at: Ms,
    /// Only Modern knows spins and chains; the others name just the size of a clear.
    pub clear: Clear,
    /// The rows that burst: bit y is row y. None on an LCD, whose own rows flash.
    pub burst: u64,
    pub may_flash: bool,
    pub points: u64,
    /// In versus, where it stands in for the points.
    pub attack: Option<u32>,
    pub new_level: Option<u32>,
    /// There is room for the words above the stack.
    pub has_room: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    pub trail: Option<Trail>,
    pub glint: Option<Glint>,
    pub celebration: Option<Celebration>,
    seen_lock: Option<Lock>,
    seen_drop: Option<Ms>,
    flashed_at: Option<PageTime>,
}

impl Effects {
    /// Takes in whatever has just happened in `game`.
    pub fn follow(&mut self, game: &Game, now: PageTime) {
        let (rules, is_fresh) = (game.rules(), |at: Ms| game.now() - at < FRESH_MS);
        let is_lcd = rules.entry == NextEntry::AfterFlash;
        // A trail and a lock that come together are one flash.
        let may_flash = self.flashed_at.is_none_or(|at| now >= at + FLASH_GAP_MS) && !is_lcd;
        let mut has_flashed = false;

        if let Some(drop_path) =
            game.last_hard_drop().filter(|it| self.seen_drop.replace(it.at) != Some(it.at))
            && is_fresh(drop_path.at)
            && may_flash
        {
            let ((left, _), (right, top)) = bounds(rules.cells(drop_path.landed));
            let (corner, columns) = ((left, top + 1), right - left + 1);
            self.trail = Some(Trail {
                at: drop_path.at,
                corner,
                columns,
                rows: drop_path.rows,
                paint: drop_path.paint,
            });
            has_flashed = true;
        }
        if let Some(lock) = game.last_lock().filter(|&&it| self.seen_lock.replace(it) != Some(it))
            && is_fresh(lock.at)
        {
            if lock.rows == 0 && may_flash {
                self.glint =
                    Some(Glint { at: lock.at, cells: rules.cells(lock.piece.shifted(0, lock.risen as i8)) });
            }
            self.celebration = Celebration::of(lock, game, may_flash).or(self.celebration);
            has_flashed |= may_flash;
        }
        if has_flashed {
            self.flashed_at = Some(now);
        }
    }
}

impl Celebration {
    /// The lowest row and the height of each block of rows that burst together.
    pub fn bursts(&self) -> impl Iterator<Item = (u32, u32)> {
        let mut rows = self.burst;
        std::iter::from_fn(move || {
            let lowest = (rows != 0).then(|| rows.trailing_zeros())?;
            let height = (rows >> lowest).trailing_ones();
            rows = rows >> (lowest + height) << (lowest + height);
            Some((lowest, height))
        })
    }

    fn of(lock: &Lock, game: &Game, may_flash: bool) -> Option<Self> {
        let rules = game.rules();
        let plain = Clear { rows: lock.clear.rows, ..Clear::default() };
        let clear = if rules.scoring == Scoring::Guideline { lock.clear } else { plain };
        (clear != Clear::default() || lock.raised_level).then(|| Self {
            at: lock.at,
            clear,
            burst: if rules.entry == NextEntry::AfterFlash { 0 } else { lock.rows },
            may_flash,
            points: lock.points,
            attack: (game.setup().mode() == Mode::Versus).then(|| lock.clear.attack()),
            new_level: lock.raised_level.then_some(game.tally().level),
            has_room: 2 * game.board().stack_height() <= rules.visible_rows,
        })
    }
}
