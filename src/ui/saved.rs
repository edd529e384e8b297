//! Where a lab's work is stored: as the query of its link, so that one format and one reader serve both.
//!
//! Each tab keeps its own copy, and the browser keeps the latest for new tabs. Work that this tab did not
//! start from is never overwritten, only moved to the "earlier" slot.

use leptos::prelude::*;

use crate::browser::{large_storage, storage::Store};
use crate::core::error::{Error, Result};
use crate::core::link::Query;

use super::lifetime::spawn;
use super::state::page;

/// Longer states go to IndexedDB, and the stored query holds `large=KEY` in their place.
const LONGEST_INLINE: usize = 200_000;
const LARGE: &str = "large";

pub struct Saved {
    lab: &'static str,
    /// The stored form of the state that this tab carries on from.
    own: String,
    /// The key of this run of work in IndexedDB, and the state last written there.
    large: Option<(String, String)>,
    has_warned: bool,
}

fn state_part(query: &str) -> &str {
    query.rsplit('&').next().unwrap_or(query)
}

pub fn joined(place: &str, state: &str) -> String {
    if place.is_empty() { state.to_owned() } else { format!("{place}&{state}") }
}

fn report_full_storage() {
    page().error.set(Some(Error::new(
        "This browser's storage is full or blocked, so your work will not survive a reload. Use Share to keep it.",
    )));
}

impl Saved {
    pub fn new(lab: &'static str) -> Self {
        Self { lab, own: String::new(), large: None, has_warned: false }
    }

    fn earlier_key(&self) -> String {
        format!("{}.earlier", self.lab)
    }

    pub fn latest(&self) -> Option<String> {
        Store::Tab.get(self.lab).or_else(|| Store::Browser.get(self.lab))
    }

    /// Work that a link or another tab has pushed aside.
    pub fn earlier(&self) -> Option<String> {
        let current = self.latest()?;
        let stored = [Store::Browser.get(self.lab), Store::Browser.get(&self.earlier_key())];
        stored.into_iter().flatten().find(|query| state_part(query) != state_part(&current))
    }

    /// What comes next carries on from `stored`; from nothing stored, when that is empty.
    pub fn carry_on_from(&mut self, stored: &str) {
        self.own = state_part(stored).to_owned();
        self.large = None;
    }

    /// Stores work for this tab alone, as suits a link that has only been looked at.
    pub fn write_for_tab(&mut self, place: &str, state: &str) -> String {
        let query = joined(place, &self.stored_form(state));
        Store::Tab.set(self.lab, &query);
        query
    }

    pub fn write(&mut self, place: &str, state: &str) {
        let query = self.write_for_tab(place, state);
        let other =
            Store::Browser.get(self.lab).filter(|old| ![&self.own, state_part(&query)].contains(&state_part(old)));
        let made_room = other.is_none_or(|other| Store::Browser.set(&self.earlier_key(), &other));
        if made_room && Store::Browser.set(self.lab, &query) {
            self.own = state_part(&query).to_owned();
        } else if !std::mem::replace(&mut self.has_warned, true) {
            report_full_storage();
        }
    }

    fn stored_form(&mut self, state: &str) -> String {
        if state.len() <= LONGEST_INLINE {
            return state.to_owned();
        }
        let (key, written) = self.large.get_or_insert_with(|| (large_storage::new_key(), String::new()));
        if written != state {
            state.clone_into(written);
            let (key, state) = (key.clone(), state.to_owned());
            spawn(async move { large_storage::set(&key, &state).await.unwrap_or_else(|_| report_full_storage()) });
        }
        format!("{LARGE}={key}")
    }
}

/// The whole query that `stored` stands for.
pub async fn read(stored: &str) -> Result<Query> {
    let mut query = Query::parse(stored);
    if let Some(key) = query.take(LARGE) {
        let state = large_storage::get(&key).await.ok_or_else(crate::core::link::damaged)?;
        query.add_packed(&state);
    }
    Ok(query)
}
