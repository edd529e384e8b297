//! What "Check my answer" says, in every lab.

use serde::{Deserialize, Serialize};

use super::error::Error;
use super::sentence::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Correct,
    Wrong,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// Begins with "Correct" only when the answer is right, so it never begins with the user's text.
    pub headline: String,
    pub details: Vec<Sentence>,
    /// What was understood of the output, so that a student can see how it was taken.
    pub read: String,
}

impl Verdict {
    fn new(outcome: Outcome, headline: &str) -> Self {
        Self { outcome, headline: headline.to_owned(), details: Vec::new(), read: String::new() }
    }

    pub fn correct() -> Self {
        Self::new(Outcome::Correct, "Correct")
    }

    pub fn wrong(headline: &str) -> Self {
        Self::new(Outcome::Wrong, headline)
    }

    /// `expected` says what the checker can read.
    pub fn unreadable(cause: &Error, expected: &str) -> Self {
        Self::new(Outcome::Unreadable, "This output could not be read").say(&cause.to_string()).say(expected)
    }

    pub fn say(self, detail: &str) -> Self {
        self.explain(Sentence::new(detail))
    }

    pub fn explain(mut self, detail: Sentence) -> Self {
        self.details.push(detail);
        self
    }

    pub fn having_read(self, read: String) -> Self {
        Self { read, ..self }
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.headline)?;
        self.details.iter().try_for_each(|detail| write!(formatter, "\n{detail}"))
    }
}
