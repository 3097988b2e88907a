//! Splitting text into marks and the gaps between them, and rolling one mark.

use super::{Cause, NotationError};
use crate::bowling::{Ball, Game, PINS};

const LONGEST_LINE: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Strike,
    Spare,
    Foul,
    Miss,
    Pins(i64),
    Unknown(char),
}

/// What separates a mark from the one before, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Bar,
    DoubleBar,
    /// The mark begins a frame's own cell in a sheet.
    Cell,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub mark: Mark,
    pub gap: Gap,
    pub position: usize,
}

/// One token per mark, with each digit a mark of its own.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>, NotationError> {
    // `collect` cannot tell how many there are, and would grow the vector several times.
    let mut chars = Vec::with_capacity(text.len().min(LONGEST_LINE + 1));
    chars.extend(text.chars().take(LONGEST_LINE + 1));
    if chars.len() > LONGEST_LINE {
        return Err(Cause::LineTooLong { limit: LONGEST_LINE }.at(LONGEST_LINE));
    }
    let mut tokens = Vec::with_capacity(chars.len());
    let (mut position, mut gap) = (0, Gap::None);
    while position < chars.len() {
        let (length, mark) = match chars[position..] {
            ['(', digit @ '1'..='9', ')', ..] => (3, mark(digit)),
            ['S' | 's', digit @ '1'..='9', ..] => (2, mark(digit)),
            _ => (1, mark(chars[position])),
        };
        match (mark, separator(&chars[position..])) {
            (Mark::Unknown(_), Some(wider)) => gap = gap.max(wider),
            _ => tokens.push(Token { mark, gap: std::mem::replace(&mut gap, Gap::None), position }),
        }
        position += length;
    }
    Ok(tokens)
}

fn mark(symbol: char) -> Mark {
    match symbol {
        'X' | 'x' | '*' | '×' => Mark::Strike,
        '/' => Mark::Spare,
        'F' | 'f' => Mark::Foul,
        '-' | 'G' | 'g' | '−' | '\u{2010}'..='\u{2015}' => Mark::Miss,
        '0'..='9' => Mark::Pins(symbol as i64 - '0' as i64),
        '①'..='⑨' => Mark::Pins(symbol as i64 - '①' as i64 + 1),
        _ => Mark::Unknown(symbol),
    }
}

fn separator(rest: &[char]) -> Option<Gap> {
    match rest {
        ['|', '|', ..] => Some(Gap::DoubleBar),
        ['|' | ';' | ']' | ')', ..] => Some(Gap::Bar),
        [',' | '[' | '(' | '\'' | '"' | '\u{feff}' | '\u{200b}', ..] => Some(Gap::Space),
        [symbol, ..] if symbol.is_whitespace() => Some(Gap::Space),
        _ => None,
    }
}

/// The runs of marks that no gap divides.
pub(super) fn words(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| next.gap == Gap::None)
}

/// The word as one pin count, if it is all digits.
pub(super) fn as_number(word: &[Token]) -> Option<Token> {
    let pins = word.iter().try_fold(0_i64, |number, token| match token.mark {
        Mark::Pins(digit) => Some(number.saturating_mul(10).saturating_add(digit)),
        _ => None,
    })?;
    Some(Token { mark: Mark::Pins(pins), ..*word.first()? })
}

impl Token {
    pub(super) fn roll(self, game: &mut Game) -> Result<(), NotationError> {
        let (lane, frame) = (game.lane(), game.lane().frame());
        let rolled = match self.mark {
            Mark::Unknown(mark) => return Err(Cause::UnknownMark { frame, mark }.at(self.position)),
            Mark::Strike if !lane.is_fresh_rack() && !lane.is_over() => {
                return Err(Cause::StrikeOnSecondBall { frame }.at(self.position));
            }
            Mark::Spare if lane.is_fresh_rack() && !lane.is_over() => {
                return Err(Cause::SpareOnFirstBall { frame }.at(self.position));
            }
            Mark::Strike => game.roll(PINS.into()),
            Mark::Spare => game.roll(lane.pins_standing().into()),
            Mark::Foul => game.deliver(Ball::FOUL),
            Mark::Miss => game.deliver(Ball::MISS),
            Mark::Pins(pins) => game.roll(pins),
        };
        rolled.map_err(|error| Cause::Rule(error).at(self.position))
    }
}
