//! Games played one after another, until a side reaches the target.

use super::{Deal, Error, Game, Outcome, Players, Rules, Seat, Setup};
use crate::random::{Random, child_seed};

/// The games that have ended. Its owner keeps the game in play, and lends it to each method.
#[derive(Clone, Debug)]
pub struct Match {
    target: u32,
    seed: u64,
    earlier: Vec<Game>,
}

impl Match {
    /// Keeps a saved match well under the size limit of a saved game.
    pub const HIGHEST_TARGET: i64 = 10_000;

    /// The match and its first game, which is the seed's own.
    pub fn new(
        players: Players,
        rules: Rules,
        target: i64,
        seed: u64,
    ) -> Result<(Self, Game), Error> {
        if !(1..=Self::HIGHEST_TARGET).contains(&target) {
            return Err(Error::ImpossibleTarget { target });
        }
        let first = Game::new(players, rules, seed)?;
        Ok((Self { target: target as u32, seed, earlier: Vec::new() }, first))
    }

    pub fn target(&self) -> u32 {
        self.target
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn earlier(&self) -> &[Game] {
        &self.earlier
    }

    /// By seat, so partners show the same score.
    pub fn scores(&self, game: &Game) -> Vec<u32> {
        let mut scores = vec![0; game.players().get()];
        for outcome in self.earlier.iter().chain([game]).filter_map(Game::outcome) {
            outcome.winners().for_each(|seat| scores[seat] += u32::from(outcome.points));
        }
        scores
    }

    /// Empty until the match is over.
    pub fn winners(&self, game: &Game) -> Vec<Seat> {
        let scores = self.scores(game);
        (0..scores.len()).filter(|&seat| scores[seat] >= self.target).collect()
    }

    /// Puts a finished game away and deals the next.
    pub fn next_game(&mut self, game: &Game) -> Result<Game, Error> {
        let outcome = game.outcome().ok_or(Error::GameInProgress)?;
        if !self.winners(game).is_empty() {
            return Err(Error::MatchOver);
        }
        self.earlier.push(*game);
        let seed = child_seed(self.seed, self.earlier.len() as u64);
        let deal = Deal::shuffled(game.players(), &mut Random::new(seed));
        let starter = next_starter(game, &outcome);
        Game::start(Setup { rules: game.setup().rules, deal, starter, lead: None }, Some(seed))
    }
}

fn next_starter(game: &Game, outcome: &Outcome) -> Seat {
    let lightest = outcome.winners().min_by_key(|&seat| outcome.pips[seat]);
    match outcome.gone_out.or(lightest) {
        Some(winner) if !outcome.is_tie() => winner,
        _ => game.players().after(game.setup().starter),
    }
}
