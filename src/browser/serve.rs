//! The worker's end of a `Service`: its event loop. `worker` describes the messages.

use std::{cell::RefCell, collections::VecDeque, rc::Rc};

use gloo_events::EventListener;
use gloo_file::{Blob, futures::read_as_bytes};
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

use super::files;
use crate::core::error::Result;
use crate::core::service::{Host, Service};
use crate::core::{gzip, link};

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

struct Page;

impl<Reply: Serialize> Host<Reply> for Page {
    fn now(&self) -> f64 {
        super::now()
    }

    fn send(&mut self, reply: Reply) {
        let bytes = Uint8Array::from(&postcard::to_allocvec(&reply).expect("plain data always serializes")[..]);
        let _ = scope().post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()));
    }

    fn save(&mut self, name: &str, bytes: &[u8]) {
        let _ = scope().post_message(&Array::of2(&name.into(), Blob::new(bytes).as_ref()));
    }
}

struct Server<S> {
    service: S,
    /// The first is being handled; the rest wait, so that none overtakes a request whose file is being read.
    requests: VecDeque<Array>,
    /// A message to oneself lets requests in between slices of work, without a timer's 4 ms delay.
    alarm: MessagePort,
    alarm_is_set: bool,
}

impl<S: Service> Server<S> {
    fn work_soon(&mut self) {
        if !std::mem::replace(&mut self.alarm_is_set, true) {
            let _ = self.alarm.post_message(&JsValue::NULL);
        }
    }
}

/// Runs `S`, if it is the service that this worker was started for.
pub fn serve_if_asked<S: Service>() {
    if scope().name() != S::NAME {
        return;
    }
    let channel = MessageChannel::new().expect("workers have message channels");
    let server =
        Server { service: S::default(), requests: VecDeque::new(), alarm: channel.port2(), alarm_is_set: false };
    let server = Rc::new(RefCell::new(server));
    let working = server.clone();
    EventListener::new(&channel.port1(), "message", move |_| {
        let mut server = working.borrow_mut();
        server.alarm_is_set = false;
        if server.requests.is_empty() && server.service.work(&mut Page) {
            server.work_soon();
        }
    })
    .forget();
    channel.port1().start();
    EventListener::new(&scope(), "message", move |event| {
        server.borrow_mut().requests.push_back(event.unchecked_ref::<MessageEvent>().data().unchecked_into());
        if server.borrow().requests.len() == 1 {
            wasm_bindgen_futures::spawn_local(handle_requests(server.clone()));
        }
    })
    .forget();
    let _ = scope().post_message(&JsValue::NULL);
}

async fn handle_requests<S: Service>(server: Rc<RefCell<Server<S>>>) {
    let first = || server.borrow().requests.front().cloned();
    while let Some(message) = first() {
        let bytes = message.get(0).unchecked_into::<Uint8Array>().to_vec();
        let request = postcard::from_bytes(&bytes).expect("both ends are one release");
        let file = match message.get(1).dyn_into::<web_sys::Blob>() {
            Ok(file) => Some(text_of(file.into()).await),
            Err(_) => None,
        };
        let mut server = server.borrow_mut();
        server.service.handle(request, file, &mut Page);
        server.requests.pop_front();
        server.work_soon();
    }
}

async fn text_of(mut file: Blob) -> Result<String> {
    let bytes = async |file: &Blob| read_as_bytes(file).await.map_err(|_| files::unreadable());
    if file.size() <= link::MAX_BYTES as u64 && gzip::is_gzip(&bytes(&file.slice(0, 4)).await?) {
        file = Blob::new(&gzip::unzip(&bytes(&file).await?)?[..]);
    }
    files::read_text(&file, link::MAX_BYTES as u64 >> 20).await
}
