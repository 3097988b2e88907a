//! Every strategy against every other.

use super::Strategy;
use super::solver::Solver;
use crate::parallel::Workers;

/// Each entrant's win rate against each, as the mean of both seats.
pub fn win_rates<E: From<std::io::Error>>(
    solver: &Solver,
    entrants: &[Strategy],
    workers: &Workers,
    watch: impl FnMut(u64) -> Result<(), E>,
) -> Result<Vec<Vec<f64>>, E> {
    let count = entrants.len();
    let play = |job: u64, played: &mut Vec<_>| {
        let (a, b) = (job as usize / count, job as usize % count);
        if a < b {
            played.push((a, b, solver.win_rate(&entrants[a], &entrants[b]).mean()));
        }
    };
    let mut rates = vec![vec![0.5; count]; count];
    for (a, b, rate) in workers.run((count * count) as u64, play, watch)?.into_iter().flatten() {
        (rates[a][b], rates[b][a]) = (rate, 1.0 - rate);
    }
    Ok(rates)
}
