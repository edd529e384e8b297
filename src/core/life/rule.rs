//! Birth/survival rules.

use serde::{Deserialize, Serialize};

/// Bit n of each mask stands for n live neighbours. Birth on 0 is never allowed: it would fill the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rule {
    pub birth: u16,
    pub survival: u16,
}

impl Rule {
    pub const CONWAY: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3 };

    pub fn next(self, alive: bool, neighbours: u32) -> bool {
        let mask = if alive { self.survival } else { self.birth };
        mask >> neighbours & 1 == 1
    }
}
