//! Reading a game that a sheet holds as one cell per ball.

use super::tokens::{Mark, Token, as_number, tokens, words};
use super::{Cause, NotationError};
use crate::bowling::{Game, Scoring};

/// Reads the boxes in order, each with its frame's number.
pub fn parse_boxes<S: AsRef<str>>(
    boxes: &[(u8, S)],
    scoring: Scoring,
) -> Result<Game, NotationError> {
    let mut game = Game::new(scoring);
    let mut skipped = false;
    for (frame, text) in boxes {
        let (frame, lane) = (*frame, game.lane());
        let frame_is_full = lane.frame() > frame || lane.is_over();
        match ball_in(text.as_ref(), frame)? {
            None => skipped |= !frame_is_full,
            Some(Token { mark: Mark::Miss | Mark::Pins(0), .. }) if frame_is_full => {}
            Some(_) if frame_is_full => return Err(Cause::FrameTooLong { frame }.at(0)),
            Some(_) if skipped || lane.frame() < frame => {
                return Err(Cause::EmptyBox { frame: lane.frame() }.at(0));
            }
            Some(token) => token.roll(&mut game)?,
        }
    }
    if game.balls().is_empty() { Err(Cause::NoThrows.at(0)) } else { Ok(game) }
}

fn ball_in(text: &str, frame: u8) -> Result<Option<Token>, NotationError> {
    let tokens = tokens(text)?;
    if let Some(&stray) = tokens.iter().find(|token| matches!(token.mark, Mark::Unknown(_))) {
        return Ok(Some(stray));
    }
    match (&tokens[..], as_number(&tokens)) {
        ([], _) => Ok(None),
        (&[token], _) => Ok(Some(token)),
        (_, Some(number)) if words(&tokens).count() == 1 => Ok(Some(number)),
        _ => Err(Cause::BoxWithManyBalls { frame }.at(0)),
    }
}
