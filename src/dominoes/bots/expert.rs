//! The expert guesses the hidden tiles many times over, and plays its moves out on each guess.
//!
//! Its constants were tuned by play. At this budget a tree search, or solving each play-out's
//! endgame, is no stronger.

use super::hidden::{Guess, Hidden};
use super::{any_move, most_points_now};
use crate::dominoes::layout::on_layout;
use crate::dominoes::{
    Error, Layout, Move, Outcome, Position, Rules, Scoring, Seat, Setup, TileSet, View, Winners,
};
use crate::random::Random;

/// The budget for one decision. It is work and not time, so that seeds repeat.
const PLAY_OUTS: f64 = 4000.0;

/// It multiplies the budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort(f64);

impl Effort {
    pub const USUAL: Self = Self(1.0);

    pub fn new(effort: f64) -> Result<Self, Error> {
        if effort > 0.0 && effort <= 100.0 {
            Ok(Self(effort))
        } else {
            Err(Error::ImpossibleEffort)
        }
    }

    pub fn get(self) -> f64 {
        self.0
    }

    /// How many guesses each of `parts` gets.
    fn guesses(self, parts: usize) -> usize {
        (PLAY_OUTS * self.0 / parts as f64).ceil() as usize
    }
}

/// A move, with its results summed over the guesses.
struct Trial {
    play: Move,
    sum: f64,
}

fn trials(view: &View) -> Vec<Trial> {
    view.options.sorted().map(|play| Trial { play, sum: 0.0 }).collect()
}

/// Each round drops the worse half of the moves, so the close ones get most of the budget.
pub(super) fn choose(view: &View, effort: Effort, random: &mut Random) -> Move {
    let (mut hidden, mut trials) = (Hidden::new(view, random), trials(view));
    let rounds = trials.len().next_power_of_two().ilog2() as usize;
    while trials.len() > 1 {
        let guesses = effort.guesses(rounds * trials.len());
        let worth = |outcome: &Outcome| worth(view.rules, outcome, view.player);
        on_layout!(view.rules, L => try_all::<L>(&mut hidden, &mut trials, guesses, worth, random));
        trials.truncate(trials.len().div_ceil(2));
    }
    trials[0].play
}

/// Each legal move, with the chance that the player's side then wins the game. Best first.
pub fn evaluate(view: &View, effort: Effort, random: &mut Random) -> Vec<(Move, f64)> {
    let (mut hidden, mut trials) = (Hidden::new(view, random), trials(view));
    let (guesses, chance) = (effort.guesses(trials.len()), |it: &Outcome| chance(it, view.player));
    on_layout!(view.rules, L => try_all::<L>(&mut hidden, &mut trials, guesses, chance, random));
    trials.iter().map(|trial| (trial.play, (trial.sum / guesses as f64).min(1.0))).collect()
}

fn chance(outcome: &Outcome, player: Seat) -> f64 {
    f64::from(outcome.winners.share(player)) / f64::from(Winners::WHOLE_SHARE)
}

/// A match is won by points, so the margin counts beside the win.
fn worth(rules: Rules, outcome: &Outcome, player: Seat) -> f64 {
    let others = (0..outcome.scores.len()).filter(|&it| rules.side_of(it) != rules.side_of(player));
    let best_other = others.map(|seat| outcome.scores[seat]).max().unwrap_or(0);
    let margin = f64::from(outcome.scores[player]) - f64::from(best_other);
    let points_in_a_win = match rules.scoring {
        Scoring::Opponents | Scoring::All => 100.0,
        Scoring::Batida => 2.0,
        Scoring::Fives => 30.0,
    };
    chance(outcome, player) + margin / points_in_a_win
}

/// Adds to each trial and sorts them, best first.
fn try_all<L: Layout>(
    hidden: &mut Hidden,
    trials: &mut [Trial],
    guesses: usize,
    worth: impl Fn(&Outcome) -> f64,
    random: &mut Random,
) {
    for _ in 0..guesses {
        let guess = hidden.guess::<L>(random);
        // The moves meet the same luck, which makes their differences stand out.
        let luck = random.split();
        for trial in &mut *trials {
            let outcome = play_out(&guess, trial.play, luck.clone());
            trial.sum += outcome.as_ref().map_or(0.0, &worth);
        }
    }
    trials.sort_by(|a, b| b.sum.total_cmp(&a.sum));
}

/// Opponents are taken to play for points and doubles a quarter of the time, and else at random.
fn play_out<L: Layout>(guess: &Guess<L>, first: Move, mut random: Random) -> Option<Outcome> {
    let setup = &guess.setup;
    let mut position = guess.position.after(setup, first);
    while let Some(seat) = position.current_player() {
        let options = position.options(setup);
        let play = options.only().unwrap_or_else(|| {
            if setup.rules.side_of(seat) == setup.rules.side_of(setup.starter) {
                let best = options.iter().max_by_key(|&play| merit(&position, setup, seat, play));
                best.unwrap_or_default()
            } else if random.below(4) == 0 {
                most_points_now(options, position.layout())
            } else {
                any_move(options, &mut random)
            }
        });
        position = position.after(setup, play);
    }
    position.outcome(setup)
}

/// Score, shed doubles and pips, keep every suit, and leave ends that suit us and not the others.
#[inline]
fn merit(position: &Position<impl Layout>, setup: &Setup, seat: Seat, play: Move) -> i32 {
    let kept = position.hand(seat) - play.tile.into();
    let (layout, points) = position.layout().after(play);
    let fitting = layout.fitting();
    let count_fitting = |tiles: TileSet| (tiles & fitting).len() as i32;
    // The other suits are kept or not whichever tile is played.
    let [low, high] = play.tile.halves();
    let is_lost = |suit| i32::from((kept & TileSet::suit(suit)).is_empty());
    let suits_lost = is_lost(low) + is_lost(high) * i32::from(low != high);
    let next_is_stuck = count_fitting(position.hand(setup.deal.players.after(seat))) == 0;
    let partner = if setup.rules.teams { position.hand(seat ^ 2) } else { TileSet::EMPTY };
    8 * i32::from(points) + 20 * i32::from(play.tile.is_double()) + i32::from(play.tile.pips())
        - 4 * suits_lost
        + 4 * count_fitting(kept | partner)
        - 8 * count_fitting(position.held() - position.hand(seat) - partner)
        + 15 * i32::from(next_is_stuck)
}
