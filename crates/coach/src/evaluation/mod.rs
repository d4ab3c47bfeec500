//! What a move and the stack that it leaves are worth, in a game played alone.
//!
//! A [`Judge`] weighs [`Features`]. One plays to survive and one for score, and [`judge_for`] picks between them.

mod features;
mod judge;
pub mod research;
mod scoring;
mod setups;
mod strategy;
mod survival;

pub use features::{BYTE_PER_BIT, Features, stack};
pub use judge::{Assets, Judge};
pub use scoring::{ScoreJudge, SpinlessJudge};
pub use setups::spin_slot;
pub use strategy::{judge_for, plays_for_score};
pub use survival::SurvivalJudge;
