//! Odd-even transposition sort. Values are ranked once; all the sorting is of their ranks.

pub mod bars;
mod check;
mod fit;
pub mod generate;
pub mod growth;
mod method;
pub mod network;
mod number;
mod output;
pub mod practice;
mod read;
mod row;
mod run;
mod state;
pub mod trace;
mod values;

use check::check;
pub use method::{Method, Mistake};
pub use read::{Reading, read};
pub use row::Row;
pub use run::Run;
pub use state::Sort;
pub use values::{MOST_VALUES, Values};
