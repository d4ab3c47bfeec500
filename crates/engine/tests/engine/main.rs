//! The rules, one module for each topic. Expected values come from the rules as written, never
//! from what the engine gives.

mod any_rules;
mod classic;
mod colour;
mod custom;
mod dealing;
mod garbage;
mod half_turn;
mod handheld_pieces;
mod handheld_score;
mod handheld_time;
mod keys;
mod modern_handling;
mod modern_pieces;
mod modern_score;
mod modern_time;
mod modes;
mod numbers;
mod patterns;
mod properties;
mod setups;
