//! The list of labs.

mod coins;
mod huffman;
mod life;
mod simon;
mod sort;

use leptos::prelude::AnyView;

use crate::core::drawing::Drawing;

pub struct Lab {
    /// Its route, and the name of its saved work.
    pub id: &'static str,
    /// In the navigation.
    pub name: &'static str,
    /// On the front page, with the blurb and the picture.
    pub title: &'static str,
    pub blurb: &'static str,
    pub picture: fn() -> Drawing,
    pub view: fn() -> AnyView,
}

/// In the order of the navigation: Life, Huffman, Simon, Sort, Coins.
pub const LABS: &[Lab] = &[life::LAB, huffman::LAB, simon::LAB, sort::LAB, coins::LAB];
