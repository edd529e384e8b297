//! The page. It draws state and sends intents; the rules are in `core`.

mod front_page;
mod incoming;
mod lab_page;
mod labs;
mod lifetime;
mod panel;
mod player;
mod saved;
mod share;
mod shell;
mod state;
mod transport;
mod widgets;
mod work;

pub use shell::app;
