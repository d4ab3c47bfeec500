//! What each habit cost in the games that were reviewed lately, own or imported.

use coach::protocol::Habit;
use strum::VariantArray;

use super::trend::{Figure, Trend};

/// Two games in each half.
const LEAST_FOR_A_CHANGE: usize = 4;

/// Of each game's [`Review::habit_costs`](coach::protocol::Review::habit_costs).
pub type HabitTrend = Trend<Vec<u16>>;

impl Figure for Vec<u16> {
    const MOST_GAMES: usize = 20;

    fn of_numbers(numbers: Vec<u16>) -> Option<Self> {
        Some(numbers)
    }

    fn numbers(&self) -> Vec<u16> {
        self.clone()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CostliestHabit {
    pub habit: Habit,
    /// In each game, oldest first.
    pub costs: Vec<u16>,
    /// From the older half of those games to the newer. `None` while they are too few to tell.
    pub change: Option<HabitChange>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HabitChange {
    Shrinking,
    Steady,
    Growing,
}

impl HabitTrend {
    pub fn costliest(&self) -> Option<CostliestHabit> {
        let costs_of = |habit: Habit| -> Vec<u16> {
            self.games().iter().map(|game| game.figure.get(habit as usize).copied().unwrap_or(0)).collect()
        };
        let habit = Habit::VARIANTS.iter().copied().max_by_key(|&habit| sum(&costs_of(habit)))?;
        let costs = Some(costs_of(habit)).filter(|costs| sum(costs) > 0)?;
        let half = costs.len() / 2;
        let (older, newer) = (sum(&costs[..half]), sum(&costs[costs.len() - half..]));
        // Less than a fifth either way is within the luck of a few games.
        let change = (costs.len() >= LEAST_FOR_A_CHANGE).then_some(match () {
            _ if 5 * newer < 4 * older => HabitChange::Shrinking,
            _ if 4 * newer > 5 * older => HabitChange::Growing,
            _ => HabitChange::Steady,
        });
        Some(CostliestHabit { habit, costs, change })
    }
}

fn sum(costs: &[u16]) -> u32 {
    costs.iter().copied().map(u32::from).sum()
}
