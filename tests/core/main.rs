//! Behaviour tests of `core`. They are one program, so that they are linked once.

mod architecture;
mod coins;
mod coins_check;
mod games_practice;
mod huffman;
mod huffman_check;
mod life_check;
mod life_practice;
mod simon;
mod sort;
mod sort_check;
mod support;
mod tally;
