//! Conway's Life and the other birth/survival rules.

pub mod animation;
pub mod camera;
pub mod cases;
pub mod cells;
pub mod check;
pub mod cycle;
pub mod engine;
pub mod formats;
pub mod gallery;
pub mod generation;
pub mod pattern;
pub mod practice;
pub mod rule;
pub mod saved;
pub mod session;
