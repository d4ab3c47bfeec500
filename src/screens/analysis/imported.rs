//! A game from TETR.IO or Jstris on the field. It has placements and no key presses, so it goes a move at a time.

use coach::protocol::LivePosition;
use coach::{Choice, Move, MoveOrigin, Placement};
use engine::{GARBAGE_PAINT, Game, Garbage, Mode, Ms, Position, RuleSet, Setup, Spin, Tetromino};
use imports::{GarbageRow, Import, Source};
use replay::Recording;
use round::{Against, PageTime, Round, Seat};

use crate::app::game::viewer::ReplayClock;

pub struct ImportedViewer {
    pub source: Source,
    pub own: ImportedSide,
    pub other: Option<ImportedSide>,
    setup: Setup,
    /// The moves that have been made.
    pub index: usize,
    /// The game time, while it plays.
    pub time: Option<Ms>,
    pub clock: ReplayClock,
    /// Both positions at `index`, for the console to draw.
    pub round: Round,
}

pub struct ImportedSide {
    pub name: String,
    pub game: imports::Game,
    pub moves: Vec<Move>,
    end: Position,
}

impl ImportedViewer {
    /// `None` if there is no such game, or it was refused.
    pub fn new(import: &Import, round: usize, side: usize) -> Option<Self> {
        let mode = match import.mode {
            imports::Mode::Versus => Mode::Versus,
            imports::Mode::Sprint => Mode::Sprint,
            imports::Mode::Dig => Mode::Dig,
            imports::Mode::Blitz | imports::Mode::Custom => Mode::Ultra,
        };
        let setup = Setup::new(RuleSet::Modern, mode, 0);
        let has_goal = matches!(import.mode, imports::Mode::Sprint | imports::Mode::Dig);
        let read = |side: usize| {
            let side = import.rounds.get(round)?.get(side)?;
            ImportedSide::new(side.name.clone(), side.game.clone().ok()?, setup, has_goal)
        };
        let (own, other) = (read(side)?, read(side ^ 1));
        let (index, clock) = (own.moves.len(), ReplayClock::default());
        let round = round_at(&own, other.as_ref(), index, setup);
        Some(Self { source: import.source, own, other, setup, index, time: None, clock, round })
    }

    pub fn seek(&mut self, index: usize) {
        self.time = None;
        self.show(index.min(self.own.moves.len()));
    }

    pub fn play(&mut self) {
        self.show(if self.index < self.own.moves.len() { self.index } else { 0 });
        self.time = Some(self.own.start_of(self.index));
    }

    pub fn advance(&mut self, now: PageTime) {
        let elapsed = self.clock.read(now);
        let Some(time) = self.time.map(|time| time + elapsed) else { return };
        self.show(self.own.made_by(time));
        self.time = Some(time).filter(|_| self.index < self.own.moves.len());
    }

    /// With every piece that came after it, as far as a position can hold them.
    pub fn position_to_play_on(&self) -> Position {
        let index = self.index.min(self.own.moves.len().saturating_sub(1));
        let mut position = self.own.position_at(index).clone();
        let dealt = self.own.game.dealt.iter().skip(index + usize::from(position.held.is_some()));
        position.queue = dealt.take(Position::MOST_PIECES).map(|&kind| position.dealt(kind)).collect();
        position
    }

    fn show(&mut self, index: usize) {
        if std::mem::replace(&mut self.index, index) != index {
            self.round = round_at(&self.own, self.other.as_ref(), index, self.setup);
        }
    }
}

fn round_at(own: &ImportedSide, other: Option<&ImportedSide>, index: usize, setup: Setup) -> Round {
    let seat = |side: &ImportedSide, index: usize| {
        let waiting = side.moves.get(index).and_then(|it| Garbage::new(it.waiting.into()));
        let mut game = Game::of_position(setup, side.position_at(index), false, waiting);
        game.advance_to(setup.mode().lead_in());
        Seat::of_player(Recording::of_given(game))
    };
    let time = if index < own.moves.len() { own.start_of(index) } else { Ms::MAX };
    let rival = other.map(|other| Box::new(seat(other, other.made_by(time))));
    Round::new(seat(own, index), rival.map_or(Against::Nobody, Against::Rival))
}

impl ImportedSide {
    /// `None` if its moves do not fit together, which only a damaged copy can do.
    fn new(name: String, game: imports::Game, setup: Setup, has_goal: bool) -> Option<Self> {
        let (rules, mut seen) = (setup.rules(), Position::empty(RuleSet::Modern));
        let dealt: Vec<_> = game.dealt.iter().map(|&kind| seen.dealt(kind)).collect();
        let (mut moves, mut queue, mut back_to_back, mut combo) = (Vec::new(), dealt.as_slice(), false, 0);
        let mut lines_left: u32 = game.moves.iter().map(|it| u32::from(it.lines)).sum();
        raise(&mut seen, &game.start);
        for (index, made) in game.moves.iter().enumerate() {
            let (shown, later) = queue.split_at_checked(1 + rules.previews)?;
            seen.queue = shown.to_vec();
            // The other game may let a piece in higher up.
            let spawn = rules.enter(&rules.empty_board(), shown[0].kind, 0)?;
            let mut places = (0..rules.visible_rows as i8).map(|rows| spawn.shifted(0, rows));
            let position = LivePosition {
                setup,
                level: 1,
                board: seen.board,
                piece: places.find(|&it| rules.fits(&seen.board, it))?,
                spin: Spin::None,
                previews: shown[1..].to_vec(),
                held: seen.held,
                may_hold: true,
                back_to_back,
                combo,
                half_turns: true,
                classic: None,
            };
            let spin = if made.piece.kind == Tetromino::T && made.lines > 0 { made.spin } else { Spin::None };
            let mut coming = game.moves[index..].iter().take(Move::MOST_LATER);
            moves.push(Move {
                index: index as u32,
                seen: seen.clone(),
                position,
                waiting: made.waiting.into(),
                later: later.iter().take(Move::MOST_LATER).copied().collect(),
                lines_left: has_goal.then_some(lines_left),
                choice: Choice { hold: made.is_held, placement: Placement { piece: made.piece, spin } },
                attack: made.attack.into(),
                won: has_goal && made.lines > 0 && lines_left == u32::from(made.lines),
                origin: MoveOrigin::OtherGame {
                    until_other_spin: coming.position(is_other_spin).map(|it| it as u8),
                },
            });
            let takes_two = made.is_held && seen.held.replace(shown[0]).is_none();
            queue = &queue[1 + usize::from(takes_two)..];
            rules.fits(&seen.board, made.piece).then_some(())?;
            let paint = seen.dealt(made.piece.kind).paint;
            made.cells().into_iter().for_each(|cell| seen.paint(cell, Some(paint)));
            seen.remove_full_rows();
            raise(&mut seen, &made.risen);
            lines_left -= u32::from(made.lines);
            (back_to_back, combo) = match made.lines {
                0 => (back_to_back, 0),
                lines => (lines == 4 || made.spin != Spin::None, combo + 1),
            };
        }
        seen.queue = queue.iter().take(1 + rules.previews).copied().collect();
        Some(Self { name, game, moves, end: seen })
    }

    pub fn position_at(&self, index: usize) -> &Position {
        self.moves.get(index).map_or(&self.end, |it| &it.seen)
    }

    pub fn start_of(&self, index: usize) -> Ms {
        index.checked_sub(1).map_or(0, |before| self.game.moves[before].at_ms)
    }

    fn made_by(&self, time: Ms) -> usize {
        self.game.moves.partition_point(|it| it.at_ms <= time)
    }
}

fn is_other_spin(made: &imports::Move) -> bool {
    made.lines > 0 && made.spin != Spin::None && made.piece.kind != Tetromino::T
}

fn raise(position: &mut Position, rows: &[GarbageRow]) {
    for row in rows.iter().map(|it| position.board.full_row() & !it.holes).collect::<Vec<_>>() {
        position.board.push_under(row);
        position.paints.push_under(row, GARBAGE_PAINT);
    }
}
