//! Decodes the body of an RLE file.
//!
//! In a soup the next byte cannot be predicted, so the inner loop takes no branch on it: a table turns each byte
//! into masks, and runs gather in one word. Whatever ends that word, or is rare, takes the slow path.

use super::sheet::{self, Sheet};
use crate::core::error::{Error, Result};
use crate::core::life::cells::{Allowance, MAX_BLOCKS, span};
use crate::core::life::pattern::{MAX_COORDINATE, Space};
use crate::core::text::quoted;

const LONGEST_RUN: u64 = MAX_COORDINATE as u64;

/// Each mask is 0 or all ones.
#[derive(Clone, Copy)]
struct Meaning {
    value: u8,
    digit_mask: i8,
    alive_mask: i8,
    /// 64, which no quick step can hold, for a byte that needs the slow path.
    rare: u8,
}

const MEANINGS: [Meaning; 256] = {
    let dead = Meaning { value: 0, digit_mask: 0, alive_mask: 0, rare: 0 };
    let mut meanings = [Meaning { rare: 64, ..dead }; 256];
    meanings[b'b' as usize] = dead;
    meanings[b'o' as usize] = Meaning { alive_mask: -1, ..dead };
    let mut value = 0;
    while value < 10 {
        meanings[(b'0' + value) as usize] = Meaning { value, digit_mask: -1, ..dead };
        value += 1;
    }
    meanings
};

pub struct Decoder<'a> {
    pub sheet: Sheet,
    pub line: usize,
    pub y: i64,
    /// The text that has not been read.
    pub rest: &'a str,
    space: Space,
    left: i64,
    x: i64,
    /// The cells so far of the word that holds `x`.
    word: u64,
    count: u64,
    /// `B` and `O` are `b` and `o` in capitals, unless `.` or `A` shows them to be states 2 and 15.
    has_capitals: bool,
    has_states: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(text: &'a str, line: usize, space: Space, (x, y): (i64, i64)) -> Self {
        let sheet = Sheet::new(space);
        Self {
            sheet,
            line,
            y,
            rest: text,
            space,
            left: x,
            x,
            word: 0,
            count: 0,
            has_capitals: false,
            has_states: false,
        }
    }

    /// Reads to the end of the pattern, and says whether that was a `!`.
    pub fn decode(&mut self) -> Result<bool> {
        loop {
            self.fill_word();
            let mut characters = self.rest.chars();
            let next = characters.next();
            self.rest = characters.as_str();
            match next {
                None if self.count > 0 => return Err(Error::new("The pattern ends on a count, so it is cut short.")),
                None | Some('!') => return self.flush().map(|()| next.is_some()),
                Some(character) => self.slow_step(character)?,
            }
        }
    }

    fn fill_word(&mut self) {
        let (mut word, mut filled, mut count) = (self.word, (self.x & 63) as u64, self.count);
        let stop = self.rest.bytes().position(|byte| {
            let Meaning { value, digit_mask, alive_mask, rare } = MEANINGS[usize::from(byte)];
            let next_count = (count * 10 + u64::from(value)) & digit_mask as u64;
            let run = (count + u64::from(count == 0)) & !digit_mask as u64;
            if (filled + run) | next_count | u64::from(rare) >= 64 {
                return true;
            }
            word |= ((1 << (filled + run)) - (1 << filled)) & alive_mask as u64;
            (filled, count) = (filled + run, next_count);
            false
        });
        self.rest = &self.rest[stop.unwrap_or(self.rest.len())..];
        (self.word, self.x, self.count) = (word, self.x & !63 | filled as i64, count);
    }

    fn slow_step(&mut self, character: char) -> Result<()> {
        self.has_capitals |= matches!(character, 'B' | 'O');
        self.has_states |= matches!(character, '.' | 'A');
        let is_state = |letter: char| matches!(letter, 'A'..='X');
        match character {
            'b' => self.skip()?,
            'o' => self.draw()?,
            '0'..='9' => {
                self.count = self.count * 10 + u64::from(character as u8 - b'0');
                if self.count > LONGEST_RUN {
                    return Err(Error::new("A run here is longer than the limit of 2^60 cells."));
                }
            }
            '$' => {
                self.flush()?;
                (self.x, self.y) = (self.left, self.advanced(self.y)?);
            }
            '\r' if self.rest.starts_with('\n') => {}
            '\r' | '\n' => self.line += 1,
            '#' => self.rest = self.rest.trim_start_matches(|character| !matches!(character, '\r' | '\n')),
            _ if character.is_whitespace() => {}
            _ if self.has_capitals && self.has_states => return Err(multi_state()),
            'p'..='y' if self.rest.starts_with(is_state) => return Err(multi_state()),
            '.' | 'B' => self.skip()?,
            // Collections of syntheses mark some live cells with other letters.
            'A' | 'O' | 'p'..='z' => self.draw()?,
            _ if is_state(character) => return Err(multi_state()),
            _ => {
                let found = quoted(character.encode_utf8(&mut [0; 4]));
                return Err(Error::new(format!("{found} does not belong in RLE, which has counts, b, o, $ and !.")));
            }
        }
        Ok(())
    }

    /// Spends the count on moving `coordinate` along.
    fn advanced(&mut self, coordinate: i64) -> Result<i64> {
        let end = coordinate + std::mem::take(&mut self.count).max(1) as i64;
        if end > 2 * MAX_COORDINATE { Err(sheet::outside(self.space)) } else { Ok(end) }
    }

    fn skip(&mut self) -> Result<()> {
        self.flush()?;
        self.x = self.advanced(self.x)?;
        Ok(())
    }

    fn draw(&mut self) -> Result<()> {
        if self.count / 64 > MAX_BLOCKS as u64 {
            return Err(self.space.board().map_or_else(Allowance::exceeded, |_| sheet::outside(self.space)));
        }
        let end = self.advanced(self.x)?;
        while self.x < end {
            let (start, stop) = (self.x & !63, end.min((self.x | 63) + 1));
            self.word |= span(self.x - start, stop - start);
            self.flush()?;
            self.x = stop;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        self.sheet.word(self.x & !63, self.y, std::mem::take(&mut self.word))
    }
}

pub fn multi_state() -> Error {
    Error::new("This pattern has multi-state cells. Stepwise's cells are either alive or dead.")
}
