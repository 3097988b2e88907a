//! The expert guesses the hidden tiles many times over, and plays its moves out on each guess.
//! Where the tiles can lie in only one way, it asks the solver instead.
//!
//! Its constants were tuned by play. At this budget a tree search, or solving each play-out's
//! endgame, is no stronger.

use std::cmp::Ordering;

use super::hidden::Hidden;
use super::play_out::play_out;
use super::worth::{chance, lead, worth};
use crate::dominoes::layout::on_layout;
use crate::dominoes::solver::solve_each;
use crate::dominoes::{Error, Layout, Move, Rules, View};
use crate::random::Random;

/// The budgets for one decision. They are work and not time, so that seeds repeat.
const PLAY_OUTS: f64 = 4000.0;
/// More effort does not raise this one, which already takes seconds.
const SOLVER_NODES: f64 = 16e6;
/// With more tiles than this in the hands, the solver would only use up its budget.
const MOST_TILES_TO_SOLVE: usize = 28;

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

/// What a move leads to for the player's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    pub play: Move,
    /// Of winning the game. A tie counts as its share of a win.
    pub chance: f64,
    /// The expected lead at the game's end, times the match's stake.
    pub points: f64,
    /// Whether the solver worked it out, with every tile known.
    pub is_exact: bool,
}

/// The advice on each legal move, from the one that the expert makes to the one it likes least.
pub fn advise(view: &View, effort: Effort, random: &mut Random) -> Vec<Evaluation> {
    let mut hidden = Hidden::new(view, random);
    let mut advice = on_layout!(view.rules, L => {
        let exact = solve::<L>(view, &mut hidden, effort, random);
        exact.unwrap_or_else(|| estimate::<L>(view, &mut hidden, effort, random))
    });
    let stake = view.standing.map_or(1, |standing| standing.stake);
    advice.iter_mut().for_each(|evaluation| evaluation.points *= f64::from(stake));
    advice
}

/// `None` unless there are two sides, every tile is known, and the budget is enough.
fn solve<L: Layout>(
    view: &View,
    hidden: &mut Hidden,
    effort: Effort,
    random: &mut Random,
) -> Option<Vec<Evaluation>> {
    let is_small = view.hand_sizes.iter().sum::<usize>() <= MOST_TILES_TO_SOLVE;
    if view.rules.sides(view.players) != 2 || !is_small || !hidden.is_certain() {
        return None;
    }
    let (truth, moves) = (hidden.guess::<L>(random), Vec::from_iter(view.options.sorted()));
    let nodes = (SOLVER_NODES * effort.get().min(1.0)) as u32;
    let fates =
        solve_each(&truth.setup, view.standing, truth.position, view.player, &moves, nodes)?;
    let mut solved = Vec::from_iter(moves.into_iter().zip(fates));
    solved.sort_by_key(|&(_, fate)| std::cmp::Reverse(fate));
    let advice = solved.into_iter().map(|(play, fate)| {
        let chance = match fate.result {
            Ordering::Less => 0.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 1.0,
        };
        Evaluation { play, chance, points: fate.lead.into(), is_exact: true }
    });
    Some(advice.collect())
}

/// A move, with its results summed over the guesses.
#[derive(Default)]
struct Trial {
    play: Move,
    guesses: usize,
    worth: f64,
    chance: f64,
    points: f64,
}

/// Each round drops the worse half of the moves, so the close ones get most of the budget.
fn estimate<L: Layout>(
    view: &View,
    hidden: &mut Hidden,
    effort: Effort,
    random: &mut Random,
) -> Vec<Evaluation> {
    let mut trials =
        Vec::from_iter(view.options.sorted().map(|play| Trial { play, ..Trial::default() }));
    let rounds = trials.len().next_power_of_two().ilog2().max(1) as usize;
    let mut left = trials.len();
    for _ in 0..rounds {
        for _ in 0..effort.guesses(rounds * left) {
            try_once::<L>(view, hidden, &mut trials[..left], random);
        }
        trials[..left].sort_by(|a, b| b.worth.total_cmp(&a.worth));
        left = left.div_ceil(2);
    }
    let advice = trials.iter().map(|trial| Evaluation {
        play: trial.play,
        chance: tempered(view, (trial.chance / trial.guesses as f64).min(1.0)),
        points: trial.points / trial.guesses as f64,
        is_exact: false,
    });
    advice.collect()
}

/// In the default game for two, the player who is behind wins more often than the play-outs say.
/// So this moves a share of wins towards a half: 85% becomes 81%, and 0 and 1 stay as they are.
///
/// The correction was measured only in that game, and with more players a half is not even odds.
fn tempered(view: &View, share: f64) -> f64 {
    const POWER: f64 = 0.83;
    if view.players.get() != 2 || view.rules != Rules::default() {
        return share;
    }
    let (wins, losses) = (share.powf(POWER), (1.0 - share).powf(POWER));
    wins / (wins + losses)
}

/// Plays each move out on one new guess.
fn try_once<L: Layout>(
    view: &View,
    hidden: &mut Hidden,
    trials: &mut [Trial],
    random: &mut Random,
) {
    let guess = hidden.guess::<L>(random);
    // The moves meet the same luck, which makes their differences stand out.
    let luck = random.split();
    for trial in trials {
        let outcome = play_out(&guess, trial.play, luck.clone());
        trial.guesses += 1;
        trial.worth += worth(view, &outcome);
        trial.chance += chance(view, &outcome);
        trial.points += lead(view, outcome.scores);
    }
}
