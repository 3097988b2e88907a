//! Many games between bots. Each game depends only on the run's seed and the game's index, so
//! any split of the work adds up to the same tally.

use std::ops::Range;

use super::bots::Bot;
use super::rules::MOST_PLAYERS;
use super::{Error, Game, Players, Rules, Seat};
use crate::parallel::Workers;
use crate::random::{Random, child_seed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub ties: u64,
    pub blocked: u64,
    pub starter_wins: u64,
    pub wins: [u64; MOST_PLAYERS],
    /// In parts of `Outcome::WHOLE_SHARE`: whole numbers add up alike in any order.
    pub shares: [u64; MOST_PLAYERS],
}

impl Tally {
    /// Adds a game, if it is over.
    #[inline]
    fn count(&mut self, game: &Game) {
        let Some(outcome) = game.outcome() else { return };
        self.games += 1;
        self.ties += u64::from(outcome.is_tie());
        self.blocked += u64::from(outcome.gone_out.is_none());
        self.starter_wins += u64::from(outcome.won_outright(game.setup().starter));
        for seat in 0..MOST_PLAYERS {
            self.wins[seat] += u64::from(outcome.won_outright(seat));
            self.shares[seat] += u64::from(outcome.share(seat));
        }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            ties: self.ties + other.ties,
            blocked: self.blocked + other.blocked,
            starter_wins: self.starter_wins + other.starter_wins,
            wins: std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
            shares: std::array::from_fn(|seat| self.shares[seat] + other.shares[seat]),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    players: Players,
    rules: Rules,
    seed: u64,
}

impl Simulation {
    pub fn new(players: Players, rules: Rules, seed: u64) -> Result<Self, Error> {
        rules.check(players)?;
        Ok(Self { players, rules, seed })
    }

    /// The game at `index`, and the stream from which its bots draw.
    #[inline]
    fn game(&self, index: u64) -> (Game, Random) {
        let seed = child_seed(self.seed, index);
        let game = Game::new(self.players, self.rules, seed).expect("the rules suit the players");
        (game, Random::new(child_seed(seed, 0)))
    }

    /// Plays `games` with a bot in each seat. `watch` is told how many have begun, and may stop it.
    pub fn run<E>(
        &self,
        bots: &[Bot],
        games: Range<u64>,
        workers: &Workers,
        mut watch: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let count = games.end.saturating_sub(games.start);
        let per_job = bots.iter().map(|bot| bot.games_per_job()).min().unwrap_or(1);
        let play_job = |job: u64, tally: &mut Tally| {
            let first = games.start + job * per_job;
            self.play(bots, first..games.end.min(first + per_job), tally);
        };
        let watch_jobs = |jobs: u64| watch(count.min(jobs * per_job));
        let tallies = workers.run(count.div_ceil(per_job), play_job, watch_jobs)?;
        Ok(tallies.into_iter().fold(Tally::default(), Tally::merge))
    }

    /// Plays `games` on this thread. `guest` is given the game's index, and must make a move in
    /// it, for each seat that has no bot.
    pub fn run_with_guests<E>(
        &self,
        bots: &[Option<Bot>],
        games: Range<u64>,
        mut guest: impl FnMut(u64, &mut Game, Seat) -> Result<(), E>,
        mut watch: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let mut tally = Tally::default();
        for index in games {
            watch(tally.games)?;
            let (mut game, mut random) = self.game(index);
            while let Some(seat) = game.current_player() {
                match bots[seat] {
                    Some(bot) => {
                        game.step(bot.choose(game.options(), || game.view(seat), &mut random), drop)
                    }
                    None => guest(index, &mut game, seat)?,
                }
            }
            tally.count(&game);
        }
        Ok(tally)
    }

    /// Two games take turns, so that the processor has work while a move waits for the one before.
    fn play(&self, bots: &[Bot], indices: Range<u64>, tally: &mut Tally) {
        let mut games = indices.map(|index| self.game(index));
        while let Some(mut one) = games.next() {
            if let Some(mut other) = games.next() {
                while step(bots, &mut one) | step(bots, &mut other) {}
                tally.count(&other.0);
            }
            while step(bots, &mut one) {}
            tally.count(&one.0);
        }
    }
}

/// Whether there was a move to make.
#[inline(always)]
fn step(bots: &[Bot], (game, random): &mut (Game, Random)) -> bool {
    let Some(seat) = game.current_player() else { return false };
    let play = bots[seat].choose(game.options(), || game.view(seat), random);
    game.step(play, drop);
    true
}
