//! The coin game, in the assignment's shape: a game, strategies, a single-move adaptor and a controller.

mod board;
mod cases;
mod check;
pub mod controller;
mod fault;
mod game;
mod link;
mod output;
mod phrase;
pub mod picture;
mod player;
pub mod practice;
mod record;
mod replay;
pub mod strategy;
pub mod theory;
pub mod tournament;
mod words;

pub use board::{Board, MOST_SQUARES};
pub use cases::test_cases;
pub use check::check;
pub use fault::Fault;
pub use game::{Game, Move, Rules, SingleMove, Strip, Turn};
pub use player::{MOST_PLAYERS, Player};
pub use record::{Record, Setup};
