//! Building an opener, on bags that can build it.

use drills::{Dealer, Opener, OpenerError, Placed, WellKnown};
use engine::{Cell, Game, Position, Random, RuleSet, START_LINE_PAINT, Tetromino};
use profile::{Preset, Settings, identity};

use super::drill::{Drill, Next, Remark, Verdict};
use super::words;
use crate::app::Context;
use crate::app::game::practice_setup;
use crate::text::{self, Lang};

/// These three are remembered among the settings.
const LAST: &str = "last-opener";
const SIDE: &str = "opener-side";
const HIDES_TARGET: &str = "opener-hidden";

#[derive(Clone, Debug, PartialEq)]
pub enum Which {
    WellKnown(WellKnown),
    Own(Preset),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    AsDrawn,
    Mirrored,
    Either,
}

impl profile::Named for Side {}

pub struct OpenerDrill {
    which: Which,
    /// As drawn, and mirrored. Kicks are not quite symmetrical, so a mirror image may be impossible.
    dealers: (Dealer, Option<Dealer>),
    is_mirrored: bool,
    placed: Placed,
}

impl Which {
    pub fn last(settings: &Settings) -> WellKnown {
        WellKnown::ALL
            .into_iter()
            .find(|it| Some(it.name()) == settings.remembered(LAST))
            .unwrap_or(WellKnown::Tki)
    }

    pub fn score_name(&self) -> String {
        match self {
            Self::WellKnown(it) => it.name().into(),
            Self::Own(preset) => format!("opener-{}", identity(0, preset.content.bytes().map(u32::from))),
        }
    }

    pub fn link(&self) -> String {
        match self {
            Self::WellKnown(it) => [super::link::LINK, it.name()].concat(),
            Self::Own(preset) => [super::link::LINK, &preset.content].concat(),
        }
    }
}

impl Side {
    pub fn chosen(settings: &Settings) -> Self {
        settings.remembered(SIDE).and_then(profile::Named::named).unwrap_or(Self::AsDrawn)
    }

    pub fn choose(self, settings: &mut Settings) {
        settings.remember(SIDE, self.into());
    }
}

pub fn shows_target(settings: &Settings) -> bool {
    settings.remembered(HIDES_TARGET) != Some("1")
}

pub fn show_target(shows: bool, settings: &mut Settings) {
    settings.remember(HIDES_TARGET, if shows { "0" } else { "1" });
}

impl OpenerDrill {
    pub fn new(which: Which, opener: Opener, context: &mut Context) -> Result<Self, OpenerError> {
        let (random, mirrored) = (&mut Random::new(context.host.random(), 0), opener.mirrored());
        let dealers = (Dealer::new(opener, random)?, Dealer::new(mirrored, random).ok());
        if let Which::WellKnown(it) = which {
            context.change_settings(|settings| settings.remember(LAST, it.name()));
        }
        Ok(Self { which, dealers, is_mirrored: false, placed: 0 })
    }

    fn dealer(&self) -> &Dealer {
        self.dealers.1.as_ref().filter(|_| self.is_mirrored).unwrap_or(&self.dealers.0)
    }

    fn dealer_mut(&mut self) -> &mut Dealer {
        self.dealers.1.as_mut().filter(|_| self.is_mirrored).unwrap_or(&mut self.dealers.0)
    }
}

impl Drill for OpenerDrill {
    fn score_name(&self) -> String {
        self.which.score_name()
    }

    fn title(&self, lang: Lang) -> String {
        let name = words::opener_name(&self.which, lang);
        if self.is_mirrored { lang.fill(text::NAME_MIRRORED, &[&name]) } else { name }
    }

    fn goal(&self, lang: Lang) -> String {
        let goal = match self.which {
            Which::WellKnown(it) => words::about(it),
            Which::Own(_) if self.dealer().deals_bags => text::OWN_OPENER_GOAL,
            Which::Own(_) => text::OWN_OPENER_WITHOUT_BAGS,
        };
        lang.say(goal).into()
    }

    fn deal(&mut self, context: &mut Context) -> Game {
        let random = &mut Random::new(context.host.random(), 0);
        let wants_mirror = match Side::chosen(context.settings()) {
            Side::Either => random.below(2) == 1,
            side => side == Side::Mirrored,
        };
        (self.is_mirrored, self.placed) = (wants_mirror && self.dealers.1.is_some(), 0);
        let (dealer, mut position) = (self.dealer_mut(), Position::empty(RuleSet::Modern));
        position.queue = dealer.deal(random).iter().map(|&kind| position.dealt(kind)).collect();
        let board = dealer.solver.opener().board(0);
        for cell in board.stack_cells() {
            position.paint(cell, board.is_filled(cell).then_some(START_LINE_PAINT));
        }
        Game::of_position(practice_setup(true, context), &position, true, None)
    }

    fn judge(&mut self, game: &Game, _: u32, _: &mut Context) -> Option<Verdict> {
        let (lock, placed) = (game.last_lock()?, self.placed);
        let solver = &mut self.dealer_mut().solver;
        let (is_success, remark, next) = match solver.judge(placed, lock, game) {
            Ok(placed) if placed == solver.opener().all() => (true, Remark::Built, Next::Deal),
            Ok(placed) => {
                self.placed = placed;
                return None;
            }
            Err(miss) => (false, Remark::Missed(lock.piece.kind, miss), Next::ShowMiss),
        };
        Some(Verdict { is_success: Some(is_success), remark: Some(remark), next })
    }

    fn marks(&self) -> Vec<(Cell, Tetromino)> {
        let left = self.dealer().solver.opener().left(self.placed);
        left.into_iter().flat_map(|(_, target)| target.cells.map(|cell| (cell, target.kind))).collect()
    }

    fn is_begun(&self) -> bool {
        self.placed != 0
    }
}
