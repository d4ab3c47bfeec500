//! A match between two browsers: the messages, and what each side does with them.
