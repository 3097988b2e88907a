//! Many games between bots. Each game depends only on the run's seed and the game's index, so
//! any split of the work adds up to the same tally.

use std::ops::Range;

use super::bots::Bot;
use super::layout::on_layout;
use super::tally::Tally;
use super::{Cross, Error, Game, Layout, Players, Rules, Seat, Series, Winners};
use crate::parallel::Workers;
use crate::random::{Random, child_seed};

#[derive(Clone, Copy, Debug)]
pub struct Simulation {
    players: Players,
    rules: Rules,
    target: Option<i64>,
    seed: u64,
    pub is_detailed: bool,
}

const CHECKED: &str = "`Simulation::new` has checked the options";

impl Simulation {
    pub fn new(
        players: Players,
        rules: Rules,
        target: Option<i64>,
        seed: u64,
    ) -> Result<Self, Error> {
        Series::new::<Cross>(players, rules, target.unwrap_or(1), seed)?;
        Ok(Self { players, rules, target, seed, is_detailed: false })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// About how many of its games or matches these bots play in a few milliseconds.
    pub fn games_per_job(&self, bots: impl IntoIterator<Item = Bot>) -> u64 {
        let games = bots
            .into_iter()
            .fold(Bot::Random.games_per_job(), |least, bot| least.min(bot.games_per_job()));
        (games / self.target.unwrap_or(1) as u64).max(1)
    }

    /// The game at `index`, and the stream from which its bots draw.
    #[inline(always)]
    fn game<L: Layout>(&self, index: u64) -> (Game<L>, Random) {
        let seed = child_seed(self.seed, index);
        (
            Game::new(self.players, self.rules, seed).expect(CHECKED),
            Random::new(child_seed(seed, 0)),
        )
    }

    /// Plays `games` with a bot in each seat. `watch` is told how many have begun, and may stop it.
    pub fn run<E: From<std::io::Error>>(
        &self,
        bots: &[Bot],
        games: Range<u64>,
        workers: &Workers,
        mut watch: impl FnMut(u64) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let count = games.end.saturating_sub(games.start);
        let per_job = self.games_per_job(bots.iter().copied());
        let all_random = bots.iter().all(|&bot| bot == Bot::Random);
        let play_job = |job: u64, tally: &mut Tally| {
            let first = games.start + job * per_job;
            let indices = first..games.end.min(first + per_job);
            on_layout!(self.rules, L => match self.target {
                // Knowing the bot beforehand, the compiler leaves the other bots out of the loop.
                None if all_random => self.play_games::<L>(|_| Bot::Random, indices, tally),
                None => self.play_games::<L>(|seat| bots[seat], indices, tally),
                Some(_) => self.play_matches::<L>(bots, indices, tally, workers),
            })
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
            let done = tally.games;
            self.play_one(index, &mut tally, |game, random| {
                watch(done)?;
                while let Some(seat) = game.current_player() {
                    match bots[seat] {
                        Some(bot) => bot.play(game, seat, random),
                        None => guest(index, game, seat)?,
                    }
                }
                Ok(())
            })?;
        }
        Ok(tally)
    }

    /// One game or match, each of whose deals `play_out` takes to its end.
    fn play_one<L: Layout, E>(
        &self,
        index: u64,
        tally: &mut Tally,
        mut play_out: impl FnMut(&mut Game<L>, &mut Random) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut game, mut random) = self.game(index);
        let starter = game.setup().starter;
        let mut series = self.target.map(|target| {
            let seed = child_seed(self.seed, index);
            Series::new::<L>(self.players, self.rules, target, seed).expect(CHECKED).0
        });
        game = game.in_match(series.map(|series| series.standing));
        let winners = loop {
            play_out(&mut game, &mut random)?;
            let winners = self.count_deal(index, &game, tally);
            let Some(series) = &mut series else { break winners };
            match series.winners(&game) {
                Some(winners) => break winners,
                None => game = series.next_game(&game).expect("the match goes on"),
            }
        };
        tally.count_win(winners, starter);
        Ok(())
    }

    #[inline(always)]
    fn count_deal(&self, index: u64, game: &Game<impl Layout>, tally: &mut Tally) -> Winners {
        if self.is_detailed {
            tally.describe(index, game);
        }
        tally.count_deal(game)
    }

    /// A long match between experts is too long a job, so it is dropped if the work is stopped.
    fn play_matches<L: Layout>(
        &self,
        bots: &[Bot],
        indices: Range<u64>,
        tally: &mut Tally,
        workers: &Workers,
    ) {
        for index in indices {
            _ = self.play_one::<L, ()>(index, tally, |game, random| {
                while step(|seat| bots[seat], game, random) {}
                if workers.is_stopped() { Err(()) } else { Ok(()) }
            });
        }
    }

    fn play_games<L: Layout>(
        &self,
        bot_at: impl Fn(Seat) -> Bot + Copy,
        indices: Range<u64>,
        tally: &mut Tally,
    ) {
        for index in indices {
            let (mut game, mut random) = self.game::<L>(index);
            while step(bot_at, &mut game, &mut random) {}
            let winners = self.count_deal(index, &game, tally);
            tally.count_win(winners, game.setup().starter);
        }
    }
}

/// Whether there was a move to make.
#[inline(always)]
fn step(bot_at: impl Fn(Seat) -> Bot, game: &mut Game<impl Layout>, random: &mut Random) -> bool {
    let Some(seat) = game.current_player() else { return false };
    bot_at(seat).play(game, seat, random);
    true
}
