//! Ranking the entrants of a tournament, in either game.

/// A match-up this close to even is a tie.
const EVEN: f64 = 1e-12;

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub entrant: usize,
    pub wins: usize,
    pub ties: usize,
    pub losses: usize,
    pub mean_win_rate: f64,
}

/// Best first: most match-ups won, then mean win rate, then order of entry.
pub fn standings(rates: &[Vec<f64>]) -> Vec<Standing> {
    let opponents = rates.len().saturating_sub(1);
    let standing = |(entrant, row): (usize, &Vec<f64>)| {
        let wins = row.iter().filter(|&&rate| rate > 0.5 + EVEN).count();
        let losses = row.iter().filter(|&&rate| rate < 0.5 - EVEN).count();
        let mean_win_rate = match opponents {
            0 => 0.5,
            _ => (row.iter().sum::<f64>() - row[entrant]) / opponents as f64,
        };
        Standing { entrant, wins, ties: opponents - wins - losses, losses, mean_win_rate }
    };
    let mut standings: Vec<Standing> = rates.iter().enumerate().map(standing).collect();
    standings.sort_by_key(|standing| {
        std::cmp::Reverse((standing.wins, (standing.mean_win_rate / EVEN).round() as u64))
    });
    standings
}
