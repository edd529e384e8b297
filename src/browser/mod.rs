//! Thin wrappers over what the browser offers. They know nothing of leptos or of any lab.

pub mod audio;
pub mod clipboard;
pub mod files;
pub mod gestures;
pub mod large_storage;
mod reader;
pub mod serve;
pub mod storage;
pub mod worker;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds since the page or worker started.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

fn window() -> web_sys::Window {
    web_sys::window().expect("only the page asks for the window")
}

fn document() -> web_sys::Document {
    window().document().expect("a window has a document")
}
