//! The coach: where a piece can go, which place is best, and what a finished game could have done better.

pub mod protocol;
