//! The course's view of the game, in which a student supplies the parts.

use super::{DiceCount, Race, Score};

/// The course's `play`: `turn` is given the seat, its score and the opponent's, and returns the
/// seat's new score. Scores may be of any type that has a `value`, such as a huge integer.
pub fn play<T, E>(
    mut scores: [T; 2],
    goal: Score,
    value: impl Fn(&T) -> Result<Score, E>,
    mut turn: impl FnMut(usize, &T, &T) -> Result<T, E>,
) -> Result<[T; 2], E> {
    let mut race = Race::new([value(&scores[0])?, value(&scores[1])?], goal);
    while let Some(player) = race.current_player() {
        scores[player] = turn(player, &scores[player], &scores[1 - player])?;
        race.end_turn(value(&scores[player])?);
    }
    Ok(scores)
}

/// The course's strategies roll no dice when that gains at least `threshold`.
pub fn zero_or_roll(gain: i64, threshold: i64, dice: DiceCount) -> DiceCount {
    if gain >= threshold { DiceCount::default() } else { dice }
}
