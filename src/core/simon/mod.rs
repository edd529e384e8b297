//! Simon: repeat a sequence of four colours that grows by one each round.

mod game;
pub mod pace;
mod pad;
mod picture;
mod saved;
mod words;

pub use game::{Game, Phase, Slip};
pub use pad::{Pad, Sequence, Tone, letters};
pub use picture::picture;
pub use saved::{Challenge, Level, Saved, parse_seed};
