//! Files in and out.

pub use gloo_file::Blob;
use gloo_file::futures::read_as_text;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{DataTransfer, HtmlAnchorElement, Url};

use super::{document, window};
use crate::core::error::{Error, Result};

/// The file's text, unless it is larger than `limit_mib`.
pub async fn read_text(file: &Blob, limit_mib: u64) -> Result<String> {
    if file.size() > limit_mib << 20 {
        return Err(Error::new(format!("This file is larger than the limit of {limit_mib} MiB.")));
    }
    read_as_text(file).await.map_err(|_| unreadable())
}

pub(super) fn unreadable() -> Error {
    Error::new("This file could not be read. It may be a folder, or may have moved.")
}

/// What was dropped or pasted: a file, or else text.
pub fn transferred(data: &DataTransfer) -> Option<Blob> {
    let text = || data.get_data("text/plain").ok().filter(|text| !text.is_empty());
    data.files().and_then(|files| files.get(0)).map(Blob::from).or_else(|| Some(Blob::new(text()?.as_str())))
}

pub fn save_text(name: &str, text: &str) {
    save(name, Blob::new(text).as_ref());
}

pub fn save(name: &str, file: &web_sys::Blob) {
    // Without a type, some browsers add ".txt" to the name.
    let typed = file.slice_with_f64_and_f64_and_content_type(0.0, file.size(), "application/octet-stream");
    let Ok(url) = typed.and_then(|file| Url::create_object_url_with_blob(&file)) else { return };
    let Ok(anchor) = document().create_element("a") else { return };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    // The download reads the address some time after the click.
    let release = Closure::once_into_js(move || drop(Url::revoke_object_url(&url)));
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(release.unchecked_ref(), 30_000);
}

pub fn save_canvas(name: &'static str, canvas: &web_sys::HtmlCanvasElement) {
    let finish = Closure::once_into_js(move |png: Option<web_sys::Blob>| png.iter().for_each(|png| save(name, png)));
    let _ = canvas.to_blob(finish.unchecked_ref());
}
