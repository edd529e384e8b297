//! The rule, applied to 128 cells at once.
//!
//! A cell is one bit, and a number is spread over several vectors, one for each binary digit. So AND and XOR add
//! up 128 counts side by side. Each row first adds every cell to its west and east neighbours; that sum then serves
//! the row itself and the rows above and below. How bits map to places is up to the caller.

use wide::u32x4;

use crate::core::life::rule::Rule;

pub type Bits = u32x4;

/// A count from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub struct Sum {
    pub ones: Bits,
    pub twos: Bits,
}

impl Sum {
    #[inline(always)]
    fn of_two(a: Bits, b: Bits) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    /// Only for a sum of two, which cannot overflow.
    #[inline(always)]
    fn plus(self, bits: Bits) -> Self {
        Self { ones: self.ones ^ bits, twos: self.twos | (self.ones & bits) }
    }
}

#[derive(Clone, Copy)]
pub struct Row {
    alive: Bits,
    /// West and east.
    sides: Sum,
    /// West, east and the cell itself.
    pub all: Sum,
}

impl Row {
    #[inline(always)]
    pub fn new(west: Bits, alive: Bits, east: Bits) -> Self {
        let sides = Sum::of_two(west, east);
        Self { alive, sides, all: sides.plus(alive) }
    }
}

pub trait Kernel {
    /// The next generation of `row`.
    fn next(&self, above: Sum, row: Row, below: Sum) -> Bits;
}

pub struct Conway;

impl Kernel for Conway {
    /// Two or three neighbours means that exactly one of the four twos is set.
    #[inline(always)]
    fn next(&self, above: Sum, row: Row, below: Sum) -> Bits {
        let Sum { ones, twos: carry } = Sum::of_two(above.ones, below.ones).plus(row.sides.ones);
        let odd = above.twos ^ below.twos ^ carry ^ row.sides.twos;
        let in_one_pair = (above.twos | below.twos) ^ (carry | row.sides.twos);
        odd & in_one_pair & (ones | row.alive)
    }
}

/// Any rule, as a polynomial over XOR and AND in the cell and the digits of its count. Bit 0 of an index says
/// that the term has the cell as a factor, and the higher bits say which digits it has.
pub struct Polynomial([Bits; 18]);

impl Polynomial {
    fn new(rule: Rule) -> Self {
        Self(std::array::from_fn(|term| {
            let factors = (0..=term).filter(|inputs| inputs & term == *inputs);
            let is_present = factors.filter(|inputs| rule.next(inputs & 1 == 1, *inputs as u32 / 2)).count() % 2 == 1;
            Bits::splat(if is_present { u32::MAX } else { 0 })
        }))
    }
}

impl Kernel for Polynomial {
    #[inline(always)]
    fn next(&self, above: Sum, row: Row, below: Sum) -> Bits {
        let Sum { ones, twos: carry } = Sum::of_two(above.ones, below.ones).plus(row.sides.ones);
        let upper = Sum::of_two(above.twos, below.twos).plus(row.sides.twos);
        let Sum { ones: twos, twos: carry } = Sum::of_two(upper.ones, carry);
        let Sum { ones: fours, twos: eights } = Sum::of_two(upper.twos, carry);
        let by_cell = |term: usize| self.0[term] ^ (self.0[term + 1] & row.alive);
        let by_ones = |term| by_cell(term) ^ (by_cell(term + 2) & ones);
        let (low, high) = (by_ones(0) ^ (by_ones(4) & twos), by_ones(8) ^ (by_ones(12) & twos));
        low ^ (high & fours) ^ (by_cell(16) & eights)
    }
}

/// Engines choose between the two outside their loops, so Conway's rule pays nothing for the others.
pub enum AnyKernel {
    Conway,
    Other(Box<Polynomial>),
}

impl AnyKernel {
    pub fn new(rule: Rule) -> Self {
        if rule == Rule::CONWAY { Self::Conway } else { Self::Other(Box::new(Polynomial::new(rule))) }
    }
}
