//! Conway's Life and the other birth/survival rules.

pub mod animation;
pub mod cells;
pub mod formats;
pub mod gallery;
pub mod generation;
pub mod pattern;
pub mod rule;
pub mod saved;
