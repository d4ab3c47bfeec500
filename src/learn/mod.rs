//! Lessons, packs of puzzles and practice, and how far a player has come with them.
