//! The game under analysis, whether it was played here or imported.

use coach::Move;
use coach::protocol::{PlayStyle, Question, Sealed};
use coach::puzzle::{Puzzle, PuzzleGoal};
use engine::{Mode, Ms};
use round::{Decision, Round, versus};

use super::imported::{ImportedSide, ImportedViewer};
use crate::app::game::viewer::{ReplayClock, Viewer};
use crate::app::{Context, Event, Route};
use crate::input::Action;

pub enum Watched {
    Run(Box<Viewer>),
    Imported(Box<ImportedViewer>),
}

/// How a round of versus went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchFigures {
    /// `None` for a draw, or a round that was not finished.
    pub has_won: Option<bool>,
    /// The rows that each side sent or cancelled, this one's first. The other's may not be known.
    pub attack: (u32, Option<u32>),
}

impl Watched {
    pub fn round(&self) -> &Round {
        match self {
            Self::Run(viewer) => &viewer.round,
            Self::Imported(viewer) => &viewer.round,
        }
    }

    pub fn mode(&self) -> Mode {
        self.round().run().setup.mode()
    }

    pub fn clock(&mut self) -> &mut ReplayClock {
        match self {
            Self::Run(viewer) => &mut viewer.clock,
            Self::Imported(viewer) => &mut viewer.clock,
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Run(viewer) => viewer.round.seat().last_game().tally().pieces as usize,
            Self::Imported(viewer) => viewer.own.moves.len(),
        }
    }

    /// Of the move on the field. At the end of the game it is the [count](Self::count).
    pub fn index(&self) -> usize {
        match self {
            Self::Run(viewer) if viewer.round.is_over() => self.count(),
            Self::Run(viewer) => viewer.piece_index().min(self.count()),
            Self::Imported(viewer) => viewer.index,
        }
    }

    /// At which the move on the field began.
    pub fn time(&self) -> Ms {
        match self {
            Self::Run(viewer) => viewer.round.game().elapsed(),
            Self::Imported(viewer) => viewer.own.start_of(viewer.index),
        }
    }

    pub fn is_playing(&self) -> bool {
        match self {
            Self::Run(viewer) => viewer.round.is_running(),
            Self::Imported(viewer) => viewer.time.is_some(),
        }
    }

    pub fn seek(&mut self, index: usize) {
        let is_end = index >= self.count();
        match self {
            Self::Run(viewer) => viewer.seek_piece(if is_end { usize::MAX } else { index }),
            Self::Imported(viewer) => viewer.seek(index),
        }
    }

    pub fn move_at(&self, index: usize) -> Option<Move> {
        match self {
            Self::Run(viewer) => Move::at(&viewer.round.seat().playback()?.timeline, index),
            Self::Imported(viewer) => viewer.own.moves.get(index).cloned(),
        }
    }

    pub fn question(&self, style: PlayStyle) -> Question {
        match self {
            Self::Run(viewer) => Question::Review(viewer.round.run().encode(), style),
            Self::Imported(viewer) => Question::ReviewMoves(Sealed::new(&viewer.own.moves)),
        }
    }

    pub fn match_figures(&self) -> Option<MatchFigures> {
        (self.mode() == Mode::Versus).then(|| match self {
            Self::Run(viewer) => {
                let attack = |seat: &round::Seat| seat.last_game().meter().traffic().attack();
                let has_won = match versus::decision(viewer.round.seats()) {
                    Some(Decision::Won(_)) => Some(true),
                    Some(Decision::Lost(_)) => Some(false),
                    Some(Decision::Drawn) => None,
                    None => viewer.round.seat().last_game().end().map(|_| false),
                };
                MatchFigures {
                    has_won,
                    attack: (attack(viewer.round.seat()), viewer.round.rival().map(attack)),
                }
            }
            Self::Imported(viewer) => {
                let attack = |side: &ImportedSide| side.moves.iter().map(|it| it.attack).sum();
                MatchFigures {
                    has_won: viewer.own.game.has_won,
                    attack: (attack(&viewer.own), viewer.other.as_ref().map(attack)),
                }
            }
        })
    }

    /// Playing, pausing, the speed and taking over.
    pub fn handle(&mut self, event: Event, context: &mut Context) {
        let viewer = match self {
            Self::Run(viewer) => return viewer.handle(event, context),
            Self::Imported(viewer) => viewer,
        };
        match event {
            Event::Opened | Event::Time => viewer.advance(context.now),
            Event::Action(Action::HardDrop | Action::Pause) if viewer.time.is_none() => viewer.play(),
            Event::Action(Action::HardDrop | Action::Pause) | Event::Covered | Event::Away => {
                viewer.time = None
            }
            // As free play, which no record knows of.
            Event::Action(Action::Continue) => context.open(Route::Learn(viewer.link_to_play_on())),
            Event::Action(action) => viewer.clock.act(action),
            _ => {}
        }
    }
}

impl ImportedViewer {
    pub fn link_to_play_on(&self) -> String {
        Puzzle { position: self.position_to_play_on(), goal: PuzzleGoal::Free }.fragment()
    }
}
