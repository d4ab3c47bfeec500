//! The review and practice, against the engine and separate re-statements of the facts.

#[path = "../../examples/advice/flawed.rs"]
#[allow(dead_code)]
mod flawed;
#[path = "../../examples/common/ladder.rs"]
mod ladder;
#[path = "../coach/support.rs"]
#[allow(dead_code)]
mod support;
#[path = "../../examples/advice/truth.rs"]
mod truth;

mod asking;
mod classic;
mod custom;
mod games;
mod matches;
mod mistakes;
mod one_move;
mod other_games;
mod practice;
mod reasons;
mod techniques;
