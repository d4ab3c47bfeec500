//! How far a move falls short of the coach's: by the solo search, or in a match by the versus network.

use engine::{Goal, Setup};

use crate::protocol::{Grade, Techniques};
use crate::versus::{Effort, Network, Situation, VersusBot};
use crate::{Choice, Search};

/// A move that costs less than this many blunders is as good as the best.
pub const NEAR_BEST: f32 = 0.25;
/// From this cost up, the search needs no second opinion.
pub const PLAINLY_BAD: f32 = 1.0;
const BLUNDER: f32 = 2.5;

/// In a match, the rows of attack that a plainly bad move costs.
const BLUNDER_IN_ROWS: f32 = 2.5;
const CHOOSING: Effort = Effort { depth: 5, nodes: 3000 };
/// Each of two moves gets this to itself, so that neither is crowded out of the beam.
const COMPARING: Effort = Effort { depth: 5, nodes: 1500 };
/// The best of many moves is partly the luckiest, so a move is blamed only for what a second search confirms.
const CONFIRMING: Effort = Effort { depth: 6, nodes: 4000 };
const FOLLOWING: Effort = Effort { depth: 4, nodes: 600 };

#[derive(Clone, Copy)]
pub struct BestMove {
    pub choice: Choice,
    /// `None` in a match, where costs are worked out afresh, so that the search may stop once the move is settled.
    pub value: Option<f32>,
}

pub struct Weigher {
    /// Those that advice may use.
    pub techniques: Techniques,
    /// In a match.
    network: Option<Network>,
}

impl Weigher {
    /// An opponent will use Hold and spins, so in a match the coach does too.
    pub fn new(setup: &Setup, used: Techniques) -> Self {
        match setup.mode_rules().goal {
            Goal::Outlast => Self {
                techniques: Techniques { hold: true, spin: true, ..used },
                network: Some(Network::trained(setup.rule_set())),
            },
            _ => Self { techniques: used, network: None },
        }
    }

    pub fn is_match(&self) -> bool {
        self.network.is_some()
    }

    pub fn best(&self, situation: &Situation, choices: &[Choice]) -> Option<BestMove> {
        let (position, techniques) = (&situation.position, self.techniques);
        match self.bot(CHOOSING) {
            Some(bot) => bot.best(situation, choices).map(|choice| BestMove { choice, value: None }),
            None => Search::within(&position.setup, techniques)
                .best_within(position, choices, techniques)
                .map(|it| BestMove { choice: it.choice, value: Some(it.value) }),
        }
    }

    /// The coach's next move in a line of play.
    pub fn following(&self, situation: &Situation) -> Option<Choice> {
        match self.bot(FOLLOWING) {
            Some(bot) => bot.best(situation, &situation.position.quick_choices(self.techniques)),
            None => Some(self.best(situation, &situation.position.choices_within(self.techniques))?.choice),
        }
    }

    /// In blunders. A top-out costs without limit.
    pub fn cost(&self, situation: &Situation, played: Choice, best: BestMove) -> f32 {
        let (position, techniques) = (&situation.position, self.techniques);
        if is_same_move(situation, played, best.choice) {
            return 0.0;
        }
        let compare = |effort| {
            let bot = self.bot(effort)?;
            let [played, best] = [played, best.choice].map(|it| bot.verdict(situation, &[it]));
            Some((best?.value - played?.value) / BLUNDER_IN_ROWS)
        };
        let shortfall = match best.value {
            None => match compare(COMPARING) {
                Some(first) if first >= NEAR_BEST => compare(CONFIRMING).map(|second| second.min(first)),
                first => first,
            },
            Some(best_value) => {
                // Half a beam to itself is more than the best move had, so the player gets the benefit of the doubt.
                let search = Search::within(&position.setup, techniques);
                let alone = Search { width: search.width / 2, ..search };
                let verdict = alone.best_within(position, &[played], techniques);
                verdict.map(|it| (best_value - it.value) / search.judge.blunder())
            }
        };
        shortfall.map_or(f32::INFINITY, |it| it.max(0.0))
    }

    fn bot(&self, effort: Effort) -> Option<VersusBot<'_>> {
        self.network.as_ref().map(|network| VersusBot { network, effort })
    }
}

/// The same cells would show as the same picture twice, unless a spin tells them apart.
pub fn is_same_move(Situation { position, .. }: &Situation, played: Choice, best: Choice) -> bool {
    let rules = position.setup.rules();
    played.placement.footprint(rules) == best.placement.footprint(rules)
        && position.outcome(played).is_spin_clear() >= position.outcome(best).is_spin_clear()
}

/// For a move that is not the coach's own.
pub fn grade(cost: f32) -> Grade {
    match cost {
        ..NEAR_BEST => Grade::Good,
        ..PLAINLY_BAD => Grade::Inaccuracy,
        ..BLUNDER => Grade::Mistake,
        _ => Grade::Blunder,
    }
}
