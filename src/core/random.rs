//! Seeded randomness. Links carry seeds, so the numbers that a seed gives must never change.

use rand_core::Rng;
use rand_pcg::Pcg32;

#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many unrelated sequences from the same seed.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The draw is 32 bits wide, so that native and wasm builds agree.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_published_pcg32_output() {
        let mut random = Random::stream(42, 54);
        assert_eq!(random.bits(), 0x7b47_f409_a15c_02b7);
        assert_eq!(random.below(256), 0xba);
    }
}
