//! A second opinion on the search: play on from both moves, and count what a player would count.

use engine::{CLASSIC_POINTS, Clear, Randomizer};

use crate::evaluation::plays_for_score;
use crate::protocol::{LivePosition, Techniques};
use crate::{Choice, Search};

const PAIRS: u32 = 8;
/// A move that is not ahead after this many pairs will not be clearly ahead after them all.
const FIRST_LOOK: usize = 3;
const PIECES: u32 = 20;
/// The seeds below are left for checking the advice.
const FIRST_SEED: u32 = 1 << 31;

/// Trouble is counted after every piece, in rows of height.
const HOLE: f32 = 4.0;
const PIECE_NOT_PLAYED: f32 = 100.0;
const POINTS_FOR_A_ROW: f32 = 25.0;

/// A clear lead is at least this much trouble, and this many standard errors.
const LEAST_LEAD: f32 = 20.0;
const STANDARD_ERRORS: f32 = 2.5;

pub struct Rollouts {
    /// For each order of later pieces, how much more trouble follows the played move.
    leads: Vec<f32>,
    /// Even the better move led to a top-out.
    is_lost: bool,
}

impl Rollouts {
    pub fn of(position: &LivePosition, techniques: Techniques, played: Choice, better: Choice) -> Self {
        let mut rollouts = Self { leads: Vec::new(), is_lost: false };
        for seed in FIRST_SEED..FIRST_SEED + PAIRS {
            let [(after_played, _), (after_better, survived)] =
                [played, better].map(|first| play_out(position, techniques, first, seed));
            rollouts.leads.push(after_played - after_better);
            rollouts.is_lost |= !survived;
            if rollouts.leads.len() >= FIRST_LOOK && rollouts.lead() <= 0.0 {
                break;
            }
        }
        rollouts
    }

    pub fn lead(&self) -> f32 {
        self.leads.iter().sum::<f32>() / self.leads.len() as f32
    }

    pub fn leave_no_doubt(&self) -> bool {
        let (lead, count) = (self.lead(), self.leads.len() as f32);
        let variance = self.leads.iter().map(|it| (it - lead).powi(2)).sum::<f32>() / (count - 1.0);
        !self.is_lost && lead >= LEAST_LEAD.max(STANDARD_ERRORS * (variance / count).sqrt())
    }
}

/// The trouble that follows `first`, and whether the game lasted.
fn play_out(start: &LivePosition, techniques: Techniques, first: Choice, seed: u32) -> (f32, bool) {
    let rules = start.setup.rules();
    let search = Search { width: 2, depth: 2, ..Search::within(&start.setup, techniques) };
    let mut randomizer = Randomizer::new(&start.setup.with_seed(seed));
    let mut later = std::iter::repeat_with(|| randomizer.deal(rules));
    let (mut position, mut choice, mut trouble) = (start.clone(), Some(first), 0.0);
    for left in (1..=PIECES + 1).rev() {
        let Some((made, next)) = choice.and_then(|it| Some((it, position.after(it, &mut later)?))) else {
            return (trouble + PIECE_NOT_PLAYED * left as f32, false);
        };
        trouble += HOLE * next.board.holes() as f32 + f32::from(next.board.stack_height());
        trouble -= points(&position, made) as f32 / POINTS_FOR_A_ROW;
        position = next;
        choice = search
            .best_within(&position, &position.quick_choices(techniques), techniques)
            .map(|it| it.choice);
    }
    (trouble, true)
}

fn points(position: &LivePosition, choice: Choice) -> u32 {
    let outcome = position.outcome(choice);
    if outcome.cleared == 0 || !plays_for_score(&position.setup) {
        return 0;
    }
    if position.classic.is_some() {
        return CLASSIC_POINTS[usize::from(outcome.cleared)];
    }
    let clear = Clear {
        rows: outcome.cleared,
        spin: choice.placement.spin,
        perfect: outcome.board.stack_height() == 0,
        back_to_back: position.back_to_back && outcome.is_difficult(),
        combo: position.combo,
    };
    clear.guideline_points()
}
