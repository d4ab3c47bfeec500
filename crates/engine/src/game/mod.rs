//! The state of one game, and what others may read of it.
//!
//! Its behaviour is in four parts: `clock` decides what happens when, `controls` what an input does, `life`
//! takes a piece from spawn to lock, and `garbage` brings rows in from below. Under Classic, `by_frames` moves
//! the falling piece instead.

mod by_frames;
mod clock;
mod controls;
mod events;
mod garbage;
mod life;

use by_frames::Frames;
pub use events::{DropPath, End, Events, Lock};

use super::flash::Flashes;
use super::keys::HeldKeys;
use super::randomizer::{Bag, Feed, Randomizer, start_board};
use super::score::Scorer;
use super::splits::{SplitTimer, Splits};
use super::{
    Board, Button, Deal, GARBAGE_WAIT_MS, Garbage, GarbageTimer, Goal, Handling, Kicks, Locking, Meter, Mode,
    ModeRules, Ms, Paints, Piece, Position, QueuedPiece, Rules, START_LINE_PAINT, Setup, Spin, Statistics,
    Tally, Turn,
};

/// Every game ends after 100 hours of play, so that its clock cannot overflow.
pub const MAX_GAME_MS: Ms = 100 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    dealt: QueuedPiece,
    /// Set by a turn, and lost by any other movement.
    spin: Spin,
    may_hold: bool,
    /// In Colour a dropped piece still waits for the beat.
    was_dropped: bool,
    gravity_at: Option<Ms>,
    lock_at: Option<Ms>,
    resets_used: u8,
    lowest_row: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GameStage {
    Waiting { spawn_at: Ms, turn: Option<Turn> },
    Falling(Falling),
    Ended(End),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    handling: Handling,
    rules: &'static Rules,
    mode_rules: ModeRules,
    now: Ms,
    stage: GameStage,
    board: Board,
    paints: Paints,
    randomizer: Randomizer,
    held_piece: Option<QueuedPiece>,
    keys: HeldKeys,
    frames: Frames,
    steering_keys: u32,
    side_pressed_at: Ms,
    /// The side key that last came up, and when, if it had been down for any time.
    side_let_go: Option<(Button, Ms)>,
    scorer: Scorer,
    meter: Meter,
    /// When its next row comes.
    garbage_timer: Option<(Ms, GarbageTimer)>,
    put_back: u32,
    has_half_turned: bool,
    flashes: Flashes,
    /// Start rows not yet cleared. They are always the lowest rows.
    start_rows: u8,
    feed: Feed,
    last_lock: Option<Lock>,
    last_hard_drop: Option<DropPath>,
    split_timer: SplitTimer,
    statistics: Statistics,
    events: Events,
}

impl Game {
    /// The game at time 0.
    pub fn new(setup: Setup) -> Self {
        let mut game = Self::before_first_piece(setup, start_board(&setup));
        game.advance_to(0);
        game
    }

    /// A game from a given position, which a run cannot record. Unless it `goes_on` with the seed's pieces, it
    /// ends with the last given one. `waiting` rows of garbage may rise at once.
    pub fn of_position(setup: Setup, position: &Position, goes_on: bool, waiting: Option<Garbage>) -> Self {
        let mut position = position.clone();
        position.remove_full_rows();
        let mut game = Self::before_first_piece(setup, position.board);
        (game.paints, game.held_piece) = (position.paints, position.held);
        game.randomizer.give(game.rules, &position.queue);
        if !goes_on {
            game.randomizer.left = position.queue.len();
        }
        waiting.into_iter().for_each(|rows| game.meter.receive(0, rows, game.rules.width));
        game.advance_to(if waiting.is_some() { GARBAGE_WAIT_MS } else { 0 });
        game
    }

    /// A game on a given board, whose first pieces (five at most) are given too. For tests and
    /// tools: a run cannot record it.
    pub fn staged(setup: Setup, board: Board, first_pieces: &[QueuedPiece]) -> Self {
        let mut game = Self::before_first_piece(setup, board);
        game.randomizer.queue[..first_pieces.len()].copy_from_slice(first_pieces);
        game.advance_to(0);
        game
    }

    fn before_first_piece(setup: Setup, board: Board) -> Self {
        let (rules, mode_rules) = (setup.rules(), setup.mode_rules());
        let mut game = Self {
            setup,
            handling: setup.handling(),
            rules,
            mode_rules,
            now: 0,
            stage: GameStage::Waiting { spawn_at: setup.mode().lead_in(), turn: None },
            board,
            paints: Paints::NONE,
            randomizer: Randomizer::new(&setup),
            held_piece: None,
            keys: HeldKeys::default(),
            frames: Frames::default(),
            steering_keys: 0,
            side_pressed_at: 0,
            side_let_go: None,
            scorer: Scorer::new(setup.level().get()),
            meter: Meter::new(setup.seed()),
            garbage_timer: mode_rules.garbage.map(|timer| (setup.mode().lead_in() + timer.interval, timer)),
            put_back: 0,
            has_half_turned: false,
            flashes: Flashes::default(),
            start_rows: board.stack_height(),
            feed: Feed::new(&setup),
            last_lock: None,
            last_hard_drop: None,
            split_timer: SplitTimer::default(),
            statistics: Statistics::default(),
            events: Events::default(),
        };
        for y in 0..game.start_rows as i8 {
            for x in 0..rules.width as i8 {
                if board.is_filled((x, y)) {
                    game.paints.set((x, y), game.start_row_paint());
                }
            }
        }
        game
    }

    /// As at the start.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The one in force.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    pub fn rules(&self) -> &'static Rules {
        self.rules
    }

    /// How pieces lock in this game: a mode without gravity overrides the rule set.
    pub fn locking(&self) -> Locking {
        if self.mode_rules.gravity { self.rules.locking } else { Locking::OnDrop }
    }

    /// Stops when the game ends.
    pub fn now(&self) -> Ms {
        self.now
    }

    /// The time played, without the "ready, go".
    pub fn elapsed(&self) -> Ms {
        self.now.saturating_sub(self.setup.mode().lead_in())
    }

    pub fn end(&self) -> Option<End> {
        if let GameStage::Ended(end) = self.stage { Some(end) } else { None }
    }

    /// The stack. Where there is a wait between pieces, full rows stay in it until the next spawn.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn paints(&self) -> &Paints {
        &self.paints
    }

    /// The flashing columns of row `y`.
    pub fn red(&self, y: i8) -> u16 {
        self.flashes.red(self.now, y)
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling().map(|falling| falling.piece)
    }

    pub fn piece_paint(&self) -> u8 {
        self.falling().map_or(0, |falling| falling.dealt.paint)
    }

    /// What the falling piece would score as if it locked where it is.
    pub fn spin(&self) -> Spin {
        self.falling().map_or(Spin::None, |falling| falling.spin)
    }

    pub fn previews(&self) -> &[QueuedPiece] {
        &self.randomizer.queue[..self.rules.previews.min(self.randomizer.left)]
    }

    /// The pieces that the seed has in store, the previews first. Not for a player's eyes while the game goes on.
    pub fn coming(&self) -> impl Iterator<Item = QueuedPiece> + use<> {
        let (mut randomizer, rules) = (self.randomizer.clone(), self.rules);
        std::iter::from_fn(move || (randomizer.left > 0).then(|| randomizer.deal(rules)))
    }

    /// What the bag still holds after the previews, if these rules deal from one.
    pub fn bag(&self) -> Option<Bag> {
        let bag = self.randomizer.bag().filter(|_| self.rules.deal == Deal::Bag)?;
        // A custom game draws a whole queue from the bag, even if it shows fewer previews.
        let hidden = &self.randomizer.queue[self.rules.previews..];
        hidden.iter().rev().try_fold(bag, |bag, piece| bag.with(piece.kind))
    }

    /// The falling piece, as it was dealt.
    pub fn falling_dealt(&self) -> Option<QueuedPiece> {
        self.falling().map(|falling| falling.dealt)
    }

    pub fn held_piece(&self) -> Option<QueuedPiece> {
        self.held_piece
    }

    pub fn may_hold(&self) -> bool {
        self.falling().is_some_and(|falling| falling.may_hold)
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.keys.is_held(button)
    }

    /// Presses of Left, Right and the turns since the piece came into play.
    pub fn steering_keys(&self) -> u32 {
        self.steering_keys
    }

    pub fn tally(&self) -> &Tally {
        &self.scorer.tally
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// Whether a four-row or T-spin clear would be back to back, and the combo it would count as.
    pub fn chains(&self) -> (bool, u32) {
        (self.scorer.last_was_difficult, self.scorer.streak)
    }

    /// Attacks are counted in every mode, but only some modes receive any.
    pub fn meter(&self) -> &Meter {
        &self.meter
    }

    /// In a Sprint whose rules have finesse. Elsewhere it could put off a lock for ever, to the player's gain.
    pub fn allows_put_back(&self) -> bool {
        self.rules.kicks == Kicks::Srs && Mode::Sprint.lengths().contains(&self.setup.mode())
    }

    /// How often [`Input::PutBack`](super::Input::PutBack) has acted.
    pub fn pieces_put_back(&self) -> u32 {
        self.put_back
    }

    /// When the piece will lock by itself, if it rests and its lock delay is running.
    pub fn locks_at(&self) -> Option<Ms> {
        self.falling()?.lock_at.filter(|_| !self.can_shift(0, -1))
    }

    pub fn has_half_turned(&self) -> bool {
        self.has_half_turned
    }

    pub fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_ref()
    }

    pub fn last_hard_drop(&self) -> Option<&DropPath> {
        self.last_hard_drop.as_ref()
    }

    /// Lines still to clear, in a mode whose goal is lines.
    pub fn lines_left(&self) -> Option<u32> {
        match self.mode_rules.goal {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.tally().lines)),
            Goal::Dig(_) => Some((self.start_rows + self.feed.left).into()),
            Goal::Endless | Goal::Time(_) | Goal::Outlast | Goal::Survive => None,
        }
    }

    pub fn splits(&self) -> Splits {
        self.split_timer.read(self.mode_rules.goal, self.elapsed())
    }

    /// In a timed mode: whether more than a minute is behind, or more than half of its lines or its time. A round may
    /// end at any time.
    pub fn is_well_under_way(&self) -> bool {
        match self.mode_rules.goal {
            _ if self.elapsed() > 60_000 => true,
            Goal::Outlast => true,
            Goal::Time(limit) => 2 * self.elapsed() > limit,
            goal => goal.lines().zip(self.lines_left()).is_some_and(|(whole, left)| 2 * left < whole),
        }
    }

    /// How many pieces have left the queue, and so how far into it the player has seen.
    pub fn pieces_dealt(&self) -> u32 {
        self.tally().pieces + u32::from(self.piece().is_some()) + u32::from(self.held_piece.is_some())
    }

    pub fn take_events(&mut self) -> Events {
        std::mem::take(&mut self.events)
    }

    /// A fingerprint of the position, by which a replay proves that it ended where it was recorded.
    /// Stored runs depend on it, so what goes into it never changes.
    pub fn digest(&self) -> u32 {
        let mut hash = 0x811c_9dc5_u32;
        let mut mix = |value: u32| hash = (hash ^ value).wrapping_mul(0x0100_0193).rotate_left(13);
        let Tally { score, lines, level, pieces, .. } = *self.tally();
        for value in [self.now, score as u32, lines, level, pieces, self.randomizer.queue[0].kind as u32] {
            mix(value);
        }
        for row in self.board.rows {
            mix(row.into());
        }
        if let Some(Piece { kind, facing, x, y }) = self.piece() {
            mix(u32::from_le_bytes([kind as u8, facing, x as u8, y as u8]));
        }
        if self.setup.mode() == Mode::Versus {
            mix(self.meter.traffic().sent);
            mix(self.meter.traffic().waiting());
        }
        hash
    }

    /// An LCD has only its ink.
    fn start_row_paint(&self) -> u8 {
        if self.rules.deal == Deal::Uniform { 0 } else { START_LINE_PAINT }
    }

    fn falling(&self) -> Option<&Falling> {
        if let GameStage::Falling(falling) = &self.stage { Some(falling) } else { None }
    }

    fn falling_mut(&mut self) -> Option<&mut Falling> {
        if let GameStage::Falling(falling) = &mut self.stage { Some(falling) } else { None }
    }
}
