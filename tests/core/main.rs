//! Behaviour tests of `core`. They are one program, so that they are linked once.

mod architecture;
mod simon;
mod support;
