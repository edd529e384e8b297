//! Gathers cells, in any order, into `Cells`.

use rustc_hash::FxHashMap;

use super::{BLOCK_LEVEL, Block, Cells, Quad, branch, leaf};

#[derive(Default)]
pub struct Builder {
    blocks: FxHashMap<(i64, i64), Box<Block>>,
}

impl Builder {
    /// The block that holds the cell (x, y).
    pub fn block(&mut self, x: i64, y: i64) -> &mut Block {
        self.blocks.entry((x >> BLOCK_LEVEL, y >> BLOCK_LEVEL)).or_insert_with(|| Box::new([0; 64]))
    }

    pub fn set(&mut self, x: i64, y: i64) {
        self.block(x, y)[(y & 63) as usize] |= 1 << (x & 63);
    }

    pub fn finish(self) -> Cells {
        Cells::from_leaves(self.blocks.into_iter().map(|(place, block)| (place, leaf(&block))).collect())
    }
}

impl Cells {
    /// Each leaf comes with its own place, counted in blocks.
    pub fn from_leaves(mut squares: Vec<((i64, i64), Quad)>) -> Self {
        let mut level = BLOCK_LEVEL;
        while squares.iter().any(|((x, y), _)| !(-1..=0).contains(x) || !(-1..=0).contains(y)) {
            let mut parents = FxHashMap::<_, [Quad; 4]>::default();
            for ((x, y), quad) in squares {
                parents.entry((x >> 1, y >> 1)).or_default()[((x & 1) + 2 * (y & 1)) as usize] = quad;
            }
            squares = parents.into_iter().map(|(place, children)| (place, branch(children))).collect();
            level += 1;
        }
        let mut quarters = <[Quad; 4]>::default();
        for ((x, y), quad) in squares {
            quarters[(x + 1 + 2 * (y + 1)) as usize] = quad;
        }
        Self::from_root(branch(quarters), level + 1)
    }
}

impl FromIterator<(i64, i64)> for Cells {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(points: I) -> Self {
        let mut builder = Builder::default();
        points.into_iter().for_each(|(x, y)| builder.set(x, y));
        builder.finish()
    }
}
