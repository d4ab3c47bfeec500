//! Perfect clears: whether a board and a queue have one, and how.
