//! Fumen, the text in which players pass boards and moves around.
