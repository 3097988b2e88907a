//! The course's view of the game, in which a student supplies the parts.

use super::rules::MOST_DICE;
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

/// Whether `strategy` chooses the same for all pairs of scores below `goal`.
pub fn is_always_roll<E>(
    goal: Score,
    mut strategy: impl FnMut(Score, Score) -> Result<DiceCount, E>,
) -> Result<bool, E> {
    let mut first = None;
    for score in 0..goal {
        for opponent in 0..goal {
            let choice = strategy(score, opponent)?;
            if *first.get_or_insert(choice) != choice {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// The number of dice, tried from 1 up, whose turns score most. The fewest win a tie.
pub fn max_scoring_dice<E>(
    samples: u64,
    mut turn: impl FnMut(DiceCount) -> Result<Score, E>,
) -> Result<DiceCount, E> {
    let (mut best, mut most) = (DiceCount(1), 0);
    for dice in (1..=MOST_DICE).map(DiceCount) {
        // Totals rank as their means do, and need no rounding.
        let total: Score = (0..samples).map(|_| turn(dice)).sum::<Result<_, E>>()?;
        if total > most {
            (best, most) = (dice, total);
        }
    }
    Ok(best)
}
