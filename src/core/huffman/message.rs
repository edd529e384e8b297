//! The message, and the work on it that links and saved work hold.

use serde::{Deserialize, Serialize};

use super::tree::Ties;
use crate::core::error::{Error, Result};
use crate::core::link::{Packed, Query};

pub const BOOK_MESSAGE: &str = "SUSIE SAYS IT IS EASY\n";

pub const MAX_BYTES: usize = 16 << 20;

/// Every line end becomes one newline, as in a text field, so that a file gives the same codes on any system.
pub fn clean(text: String) -> Result<String> {
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text };
    if text.len() > MAX_BYTES {
        return Err(too_long());
    }
    Ok(text)
}

pub fn too_long() -> Error {
    Error::new("This message is longer than the limit of 16 MiB.")
}

/// What the user has done to the bits on their way to the decoder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tampering {
    /// Typed bits that stand in for the encoded ones.
    pub own_bits: Option<String>,
    /// Positions, from 0.
    pub flipped: Vec<u32>,
}

impl Tampering {
    pub fn is_none(&self) -> bool {
        self.own_bits.is_none() && self.flipped.is_empty()
    }

    /// A second flip undoes the first.
    pub fn flip(&mut self, position: u32) {
        match self.flipped.iter().position(|&flipped| flipped == position) {
            Some(index) => drop(self.flipped.remove(index)),
            None => self.flipped.push(position),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub message: String,
    pub ties: Ties,
    /// None is the last step, however many there are.
    pub step: Option<u32>,
    pub tampering: Tampering,
}

impl Packed for Work {
    const LAB: u8 = b'H';
    const VERSION: u8 = 1;
}

impl Work {
    pub fn new(message: &str) -> Self {
        Self { message: message.to_owned(), ..Self::default() }
    }

    pub fn from_query(query: &Query) -> Result<Self> {
        query.expect_only(&["text"])?;
        let work = query.unpack()?.unwrap_or_else(|| Self::new(query.get("text").unwrap_or(BOOK_MESSAGE)));
        Ok(Self { message: clean(work.message)?, ..work })
    }
}
