//! A square of 32 x 32 cells in eight vectors.
//!
//! Lane k of vector j is row 8k + j. So the row below a vector's rows is simply the next vector, and only the first
//! and the last need their lanes moved.

use super::kernel::{Bits, Kernel, Row};
use super::schedule::{Around, Change};

pub type Tile = [Bits; 8];

pub const EMPTY: Tile = [Bits::ZERO; 8];

/// The rows above those of vector 0, from vector 7 of a tile and of the tile to its north.
#[inline(always)]
fn rows_above(north: Bits, own: Bits) -> Bits {
    let (north, own) = (north.to_array(), own.to_array());
    Bits::from_array([north[3], own[0], own[1], own[2]])
}

/// The rows below those of vector 7, from vector 0 of a tile and of the tile to its south.
#[inline(always)]
fn rows_below(own: Bits, south: Bits) -> Bits {
    let (own, south) = (own.to_array(), south.to_array());
    Bits::from_array([own[1], own[2], own[3], south[0]])
}

/// The next generation of the middle tile.
#[inline(always)]
pub fn step(kernel: &impl Kernel, [nw, n, ne, w, own, e, sw, s, se]: Around<&Tile>) -> Tile {
    let join = |west: Bits, own: Bits, east: Bits| Row::new(own << 1 | west >> 31, own, own >> 1 | east << 31);
    let mut above = join(rows_above(nw[7], w[7]), rows_above(n[7], own[7]), rows_above(ne[7], e[7])).all;
    let mut row = join(w[0], own[0], e[0]);
    let mut next = EMPTY;
    for index in 1..8 {
        let below = join(w[index], own[index], e[index]);
        next[index - 1] = kernel.next(above, row, below.all);
        (above, row) = (row.all, below);
    }
    let below = join(rows_below(w[0], sw[0]), rows_below(own[0], s[0]), rows_below(e[0], se[0]));
    next[7] = kernel.next(above, row, below.all);
    next
}

/// Runs a tile that has no neighbours. Each generation spoils one more cell all round.
#[inline(never)]
pub fn run_alone(kernel: &impl Kernel, tile: &mut Tile, generations: u32) {
    let spread = |own: Bits| Row::new(own << 1, own, own >> 1);
    for _ in 0..generations {
        let (first, last) = (tile[0], tile[7]);
        let (mut above, mut row) = (spread(rows_above(last, last)).all, spread(first));
        for index in 0..8 {
            let below = spread(if index < 7 { tile[index + 1] } else { rows_below(first, first) });
            tile[index] = kernel.next(above, row, below.all);
            (above, row) = (row.all, below);
        }
    }
}

#[inline(always)]
pub fn change(old: &Tile, new: &Tile) -> Change {
    let all = old.iter().zip(new).fold(Bits::ZERO, |all, (&old, &new)| all | (old ^ new));
    let [a, b, c, d] = all.to_array();
    let columns = a | b | c | d;
    Change {
        anywhere: columns != 0,
        north: (old[0] ^ new[0]).to_array()[0] != 0,
        south: (old[7] ^ new[7]).to_array()[3] != 0,
        west: columns & 1 != 0,
        east: columns >> 31 != 0,
    }
}

/// Quarter `index` of a block, in the order of a quadtree's children.
pub fn from_block(block: &[u64; 64], index: usize) -> Tile {
    let row = |y: usize| (block[index / 2 * 32 + y] >> (index % 2 * 32)) as u32;
    std::array::from_fn(|y| Bits::from_array([row(y), row(y + 8), row(y + 16), row(y + 24)]))
}

pub fn to_block([nw, ne, sw, se]: [&Tile; 4]) -> [u64; 64] {
    let mut block = [0; 64];
    for (rows, (west, east)) in block.as_chunks_mut::<32>().0.iter_mut().zip([(nw, ne), (sw, se)]) {
        for (y, row) in rows.iter_mut().enumerate() {
            *row = u64::from(west[y % 8].as_array()[y / 8]) | u64::from(east[y % 8].as_array()[y / 8]) << 32;
        }
    }
    block
}
