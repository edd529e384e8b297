//! A game in links and saved work.

use serde::{Deserialize, Serialize};

use super::{Board, Move, Player, Record, Rules, Setup};
use crate::core::error::{Error, Result};
use crate::core::link::{Packed, Query, damaged, pack};
use crate::core::text::quoted;

#[derive(Serialize, Deserialize)]
struct Saved {
    board: String,
    rules: Rules,
    players: Vec<Player>,
    seed: u32,
    /// The square that each ends on, and its length.
    moves: Vec<(u16, u16)>,
    step: u32,
}

impl Packed for Saved {
    const LAB: u8 = b'C';
    const VERSION: u8 = 1;
}

impl Record {
    /// Holds the moves up to `step`, and beyond it up to the last that a person made.
    pub fn query(&self, step: usize) -> String {
        let Setup { board, rules, players, seed } = self.setup().clone();
        let step = step.min(self.turns().len());
        let mut recent = (step..self.turns().len()).rev().take(players.len());
        let end = recent.find(|&turn| self.mover(turn).1 == Player::Human).map_or(step, |turn| turn + 1);
        let moves =
            self.turns()[..end].iter().map(|turn| (turn.made.to as u16, (turn.made.from - turn.made.to) as u16));
        pack(&Saved { board: board.to_string(), rules, players, seed, moves: moves.collect(), step: step as u32 })
    }

    /// The game that a link holds, and its step.
    pub fn from_query(query: &Query) -> Result<(Self, usize)> {
        query.expect_only(&["board", "rules", "players"])?;
        let Some(Saved { board, rules, players, seed, moves, step }) = query.unpack()? else {
            return Ok((Self::new(readable(query)?)?, 0));
        };
        let mut record = Self::new(Setup { board: Board::parse(&board)?, rules, players, seed })?;
        for (to, length) in moves {
            let made = Move { from: usize::from(to) + usize::from(length), to: to.into() };
            if record.replay(made).is_err() || record.turns().last().is_none_or(|turn| turn.made != made) {
                return Err(damaged());
            }
        }
        if step as usize > record.turns().len() { Err(damaged()) } else { Ok((record, step as usize)) }
    }
}

fn readable(query: &Query) -> Result<Setup> {
    let mut setup = Setup::default();
    if let Some(board) = query.get("board") {
        setup.board = Board::parse(board)?;
    }
    if let Some(rules) = query.get("rules") {
        setup.rules = Rules::ALL[named(rules, &Rules::ALL.map(Rules::name))?];
    }
    if let Some(players) = query.get("players") {
        let names = players.split([',', ';', ' ']).filter(|name| !name.is_empty());
        let players = names.map(|name| Ok(Player::ALL[named(name, &Player::ALL.map(Player::name))?]));
        setup.players = players.collect::<Result<_>>()?;
    }
    Ok(setup)
}

fn named(word: &str, names: &[&str]) -> Result<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(word.trim())).ok_or_else(|| {
        Error::new(format!(
            "This link has {} where it needs one of: {}.",
            quoted(word),
            names.join(", ").to_ascii_lowercase()
        ))
    })
}
