//! Conway's Life and the other birth/survival rules.

pub mod cells;
pub mod pattern;
pub mod rule;
