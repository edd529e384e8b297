//! Huffman coding as Lafore's *Data Structures and Algorithms in Java* sets it, with every stage open to replay.

pub mod bits;
pub mod check;
pub mod coder;
pub mod exercises;
pub mod export;
pub mod forest;
pub mod layout;
pub mod lesson;
pub mod message;
mod narration;
pub mod picture;
pub mod scene;
pub mod service;
pub mod settings;
pub mod shortcuts;
pub mod stages;
pub mod stream;
pub mod symbol;
pub mod test_cases;
pub mod tree;
