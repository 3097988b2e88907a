//! Reading a score line: which gaps end a frame, and what `10` means.

use super::tokens::{Gap, Mark, Token, as_number, tokens, words};
use super::{Cause, NotationError, write};
use crate::bowling::{FRAMES, Game, Scoring};

type Reading = Result<Game, NotationError>;

/// Reads a game, finished or not, in any notation that has just one meaning.
pub fn parse(line: &str, scoring: Scoring) -> Reading {
    let tokens = tokens(line)?;
    let has = |gap| tokens.iter().skip(1).any(|token| token.gap == gap);
    let bars_end_frames = has(Gap::Space) && (has(Gap::Bar) || has(Gap::DoubleBar));
    let reader = Reader { scoring, bars_end_frames };
    // In a list, 12 is an impossible ball and not a frame.
    if line.trim_start().starts_with('[')
        && let Some(numbers) = words(&tokens).map(as_number).collect::<Option<Vec<_>>>()
    {
        return reader.read(&numbers, true);
    }
    reader.read_tens(&tokens, is_ball_by_ball(&tokens))
}

/// Reads a game that a sheet holds as one cell per frame.
pub fn parse_frames<S: AsRef<str>>(cells: &[S], scoring: Scoring) -> Reading {
    let mut all = Vec::new();
    let mut first_empty = None;
    for (frame, cell) in (1..=FRAMES).zip(cells) {
        let mut tokens = tokens(cell.as_ref())?;
        if let (Some(frame), [_, ..]) = (first_empty, &tokens[..]) {
            return Err(Cause::EmptyFrame { frame }.at(0));
        }
        match &mut tokens[..] {
            [] => first_empty = first_empty.or(Some(frame)),
            // A spreadsheet turns the frame 07 into the number 7.
            [Token { mark: Mark::Pins(_), position, .. }] => {
                return Err(Cause::FrameWithOneBall { frame }.at(*position));
            }
            [first, ..] => first.gap = Gap::Cell,
        }
        all.extend(tokens);
    }
    let spaced = all.iter().any(|token| token.gap == Gap::Space);
    Reader { scoring, bars_end_frames: true }.read_tens(&all, spaced && is_ball_by_ball(&all))
}

fn starts_with_ten(tokens: &[Token]) -> bool {
    matches!(
        tokens,
        [Token { mark: Mark::Pins(1), .. }, Token { mark: Mark::Pins(0), gap: Gap::None, .. }, ..]
    )
}

fn is_ball_by_ball(tokens: &[Token]) -> bool {
    words(tokens).all(|word| word.len() == 1 || (word.len() == 2 && starts_with_ten(word)))
}

/// The weakest gap after which a new frame may begin. There must be some tokens.
fn weakest_gap_between_frames(tokens: &[Token]) -> Gap {
    if tokens[0].gap == Gap::Cell {
        return Gap::Cell;
    }
    // Nine frames take nine marks at least, and only bonus balls may be set apart.
    let first_word = words(tokens).next().map_or(0, <[Token]>::len);
    let run_together = first_word == tokens.len() || first_word >= 9;
    if run_together { Gap::None } else { Gap::Space }
}

/// The tokens with each `10` as one ball.
fn join_tens(mut tokens: &[Token]) -> Vec<Token> {
    let mut joined = Vec::with_capacity(tokens.len());
    while let Some(&token) = tokens.first() {
        let is_ten = starts_with_ten(tokens);
        joined.push(if is_ten { Token { mark: Mark::Pins(10), ..token } } else { token });
        tokens = &tokens[1 + usize::from(is_ten)..];
    }
    joined
}

#[derive(Clone, Copy)]
struct Reader {
    scoring: Scoring,
    /// As in `10|7,3|9,0`, where a weaker gap separates the balls.
    bars_end_frames: bool,
}

impl Reader {
    /// Reads `10` as the rest of the line says, or else in the only way that is legal.
    fn read_tens(self, tokens: &[Token], ball_by_ball: bool) -> Reading {
        let Some(first_ten) = tokens.windows(2).find(|pair| starts_with_ten(pair)) else {
            return self.read(tokens, ball_by_ball);
        };
        let joined = join_tens(tokens);
        let writes = |mark| joined.iter().any(|token| token.mark == mark);
        if ball_by_ball && !writes(Mark::Strike) {
            return self.read(&joined, true);
        }
        if !ball_by_ball && (writes(Mark::Strike) || writes(Mark::Pins(0))) {
            return self.read(tokens, false);
        }
        match (self.read(&joined, ball_by_ball), self.read(tokens, false)) {
            (Ok(strike), Ok(one_and_miss)) => {
                let pairs = strike.frames().into_iter().zip(one_and_miss.frames());
                let alike = pairs.take_while(|(one, other)| one.marks == other.marks).count();
                Err(Cause::AmbiguousTen {
                    frame: alike as u8 + 1,
                    as_strike: write(&strike),
                    as_one_and_miss: write(&one_and_miss),
                }
                .at(first_ten[0].position))
            }
            (Ok(game), Err(_)) | (Err(_), Ok(game)) => Ok(game),
            // The reading that got further is the one that the writer meant.
            (Err(one), Err(other)) => Err(if one.position >= other.position { one } else { other }),
        }
    }

    fn read(self, tokens: &[Token], ball_by_ball: bool) -> Reading {
        let mut game = Game::new(self.scoring);
        let mut previous = *tokens.first().ok_or(Cause::NoThrows.at(0))?;
        previous.roll(&mut game)?;
        let gap_before_frame = weakest_gap_between_frames(tokens);
        let mut frame_of_previous = 1;
        for &token in &tokens[1..] {
            let frame = game.lane().frame();
            let starts_frame = frame > frame_of_previous;
            let ends_frame = match token.gap {
                Gap::None => false,
                _ if self.bars_end_frames => token.gap >= Gap::Bar,
                _ => !ball_by_ball && token.mark != Mark::Spare,
            };
            // A stray character is the better thing to point at.
            if !matches!(token.mark, Mark::Unknown(_)) {
                if ends_frame && !starts_frame && frame < FRAMES {
                    return Err(Cause::FrameWithOneBall { frame }.at(previous.position));
                }
                if starts_frame && token.gap < gap_before_frame {
                    return Err(Cause::FrameTooLong { frame: frame - 1 }.at(token.position));
                }
                if starts_frame && token.gap == Gap::DoubleBar {
                    return Err(Cause::EmptyFrame { frame }.at(token.position - 1));
                }
            }
            token.roll(&mut game)?;
            (previous, frame_of_previous) = (token, frame);
        }
        Ok(game)
    }
}
