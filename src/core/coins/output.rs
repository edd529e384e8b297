//! Finds the boards, moves and winner in what a student's program printed.

use super::{Board, Move};
use crate::core::error::{Error, Result};
use crate::core::text::{numbered_lines, quoted};

const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Board(Board),
    /// A board that is printed again before a move.
    Before(Board),
    Move(Move),
    Winner(Option<usize>),
}

impl std::fmt::Display for Item {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Board(board) | Self::Before(board) => board.fmt(formatter),
            Self::Move(Move { from, to }) => write!(formatter, "move {from} to {to}"),
            Self::Winner(Some(index)) => write!(formatter, "winner {index}"),
            Self::Winner(None) => formatter.write_str("no winner"),
        }
    }
}

/// Each item with its line.
pub fn items(output: &str, start: &Board) -> Result<Vec<(usize, Item)>> {
    if output.len() > MOST_BYTES {
        return Err(Error::new("This output is longer than the limit of 1 MiB."));
    }
    let mut items = Vec::new();
    for (number, line) in numbered_lines(output) {
        let line = line.to_ascii_lowercase().replace("->", " to ").replace("=>", " to ").replace('→', " to ");
        let found = read_line(&line, start).map_err(|error| Error::at_line(number, error.to_string()))?;
        items.extend(found.into_iter().map(|item| (number, item)));
    }
    // A right winner must not vouch for moves that could not be read.
    let has_game = items.iter().any(|(_, item)| !matches!(item, Item::Winner(_)));
    let is_just_winner = !items.is_empty() && numbered_lines(output.trim()).count() == 1;
    if has_game || is_just_winner { Ok(items) } else { Err(Error::new("There is no board or move in it.")) }
}

fn read_line(line: &str, start: &Board) -> Result<Vec<Item>> {
    let is_gap = |character: char| character.is_whitespace() || ",;:=|[](){}\"'!#\u{feff}".contains(character);
    let words: Vec<_> =
        line.split(is_gap).map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty()).collect();
    let (boards, words) = split_boards(&words, start)?;
    let has = |options: &[&str]| words.iter().any(|word| options.contains(word));
    let numbers = numbers(&words);
    let squares: Vec<_> = numbers.iter().filter(|number| number.before != "player" && !number.is_count()).collect();
    let is_bare = boards.is_empty() && numbers.len() == words.len();
    let is_result = has(&["winner", "wins", "won", "win"]);

    let mut items = Vec::new();
    let is_move = has(&["to", "from", "by", "left"])
        || (boards.is_empty() && !is_result && has(&["move", "moves", "moved", "player"]));
    if let ([.., first, second], true) = (&squares[..], is_bare || is_move) {
        let (first_square, second_square) = (first.square()?, second.square()?);
        items.push(Item::Move(if second.before == "from" {
            Move { from: second_square, to: first_square }
        } else if has(&["by", "left"]) && !has(&["to"]) {
            let to =
                first_square.checked_sub(second_square).ok_or_else(|| Error::new("This move leaves the board."))?;
            Move { from: first_square, to }
        } else {
            Move { from: first_square, to: second_square }
        }));
    }
    let has_move = !items.is_empty();
    let count = boards.len();
    for (index, board) in boards.into_iter().enumerate() {
        if index == 0 && (count > 1 || has(&["before"]) || (has_move && is_before(&items[0], &board))) {
            items.insert(0, Item::Before(board));
        } else {
            items.push(Item::Board(board));
        }
    }
    if is_result || (is_bare && words.len() == 1) {
        let named = numbers.iter().find(|number| number.before == "player");
        match named.or(squares.last().copied().filter(|_| !has_move)) {
            Some(number) => items.push(Item::Winner(number.text.parse().ok())),
            None if has(&["no", "none", "nobody", "null"]) => items.push(Item::Winner(None)),
            None => return Err(Error::new("This names a winner, but not by index.")),
        }
    }
    Ok(items)
}

/// Whether a board beside a move shows the position that it is made from.
fn is_before(item: &Item, board: &Board) -> bool {
    matches!(item, Item::Move(made) if board.has_coin(made.from) && !board.has_coin(made.to))
}

/// The boards on a line, and its other words. Hyphens alone are a ruled line, unless they could be the board.
fn split_boards<'a>(words: &[&'a str], start: &Board) -> Result<(Vec<Board>, Vec<&'a str>)> {
    let (mut boards, mut others) = (Vec::new(), Vec::new());
    let is_square = |word: &str| word == "-" || word == "o";
    for group in words.chunk_by(|left, right| is_square(left) && is_square(right)) {
        let word = group.concat();
        let (length, squares) = (word.chars().count(), word.bytes().filter(|byte| b"-o".contains(byte)).count());
        let has_coins = word.contains('o') || (start.coins().len() <= 1 && length == start.squares());
        let is_sized = length == start.squares();
        let is_damaged = (word.contains('-') && is_sized && squares + 1 == length && length > 2)
            || (has_coins && 3 * squares > 2 * length);
        let is_other_coin = is_sized
            && length > 2
            && word.contains('-')
            && word.contains('0')
            && word.bytes().all(|byte| b"-0".contains(&byte));
        if (has_coins && squares == length && (length > 1 || is_sized))
            || (squares < length && (is_damaged || is_other_coin))
        {
            boards.push(Board::parse(&word)?);
        } else if squares < length {
            others.extend(group);
        }
    }
    Ok((boards, others))
}

struct Number<'a> {
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

impl Number<'_> {
    /// As in `after 4 moves`, but not `coin 4 moves to 2`.
    fn is_count(&self) -> bool {
        matches!(self.after, "players" | "coins" | "turns")
            || (self.after == "moves" && matches!(self.before, "after" | "in"))
    }

    fn square(&self) -> Result<usize> {
        self.text.parse().map_err(|_| Error::new(format!("There is no square {}.", quoted(self.text))))
    }
}

fn numbers<'a>(words: &[&'a str]) -> Vec<Number<'a>> {
    let is_number = |word: &str| word.strip_prefix('-').unwrap_or(word).bytes().all(|byte| byte.is_ascii_digit());
    let number = |index: usize| {
        let before = if index > 0 { words[index - 1] } else { "" };
        let glued = words[index].strip_prefix("player").or(words[index].strip_prefix('p'));
        let (before, text) = glued.map_or((before, words[index]), |text| ("player", text));
        (!text.is_empty() && is_number(text)).then(|| Number {
            before,
            text,
            after: words.get(index + 1).unwrap_or(&""),
        })
    };
    (0..words.len()).filter_map(number).collect()
}
