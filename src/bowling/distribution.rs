//! How many legal games give each score.

use std::collections::HashMap;

use super::{Ball, Lane, SCORES, Scoring};

/// Games per score, 0 to 300, with fouls counted as misses.
pub fn distribution(scoring: Scoring) -> [u64; SCORES] {
    ways_to_finish(Lane::new(scoring), &mut HashMap::new())
}

/// The ways to finish the game from `lane`, by the points that they add.
fn ways_to_finish(lane: Lane, known: &mut HashMap<Lane, [u64; SCORES]>) -> [u64; SCORES] {
    if let Some(&ways) = known.get(&lane) {
        return ways;
    }
    let mut ways = [0; SCORES];
    ways[0] = lane.is_over().into();
    for step in Ball::all().filter_map(|ball| lane.roll(ball).ok()) {
        let later = ways_to_finish(step.lane, known);
        for (count, more) in ways[step.points.into()..].iter_mut().zip(later) {
            *count += more;
        }
    }
    known.insert(lane, ways);
    ways
}
