//! The parts that every lab's page is made of.

mod controls;
mod diagram;
mod figure;
pub mod icons;
mod popover;
mod words;

pub use controls::{Button, FileButton, Select, TextField, Toggle};
pub use diagram::Diagram;
pub use figure::Figure;
pub use popover::popover;
pub use words::{Section, note, words};

/// An id for tying a label to its control.
fn new_id() -> String {
    use std::sync::atomic::{AtomicU32, Ordering};
    static COUNT: AtomicU32 = AtomicU32::new(0);
    format!("field-{}", COUNT.fetch_add(1, Ordering::Relaxed))
}
