//! The expert guesses the hidden tiles many times over, and plays its moves out on each guess.
//!
//! Its constants were tuned by play. At this budget a tree search, or solving each play-out's
//! endgame, is no stronger.

use super::hidden::{Guess, Hidden};
use super::{any_move, best_tile};
use crate::dominoes::tile::SUITS;
use crate::dominoes::{Move, Position, Seat, Setup, Tile, TileSet, View};
use crate::random::Random;

/// The budget for one decision. It is work and not time, so that seeds repeat.
const PLAY_OUTS: usize = 3000;

/// Each round drops the worse half of the moves, so the close ones get most of the budget.
pub(super) fn choose(view: &View, random: &mut Random) -> Move {
    let hidden = Hidden::new(view);
    let mut contenders: Vec<(f64, Move)> = view.options.iter().map(|play| (0.0, play)).collect();
    let rounds = contenders.len().next_power_of_two().ilog2() as usize;
    while contenders.len() > 1 {
        for _ in 0..PLAY_OUTS / rounds / contenders.len() {
            let Some(guess) = hidden.guess(random) else { continue };
            // The moves meet the same luck, which makes their differences stand out.
            let luck = random.split();
            for (score, play) in &mut contenders {
                let share = play_out(&guess, *play, view.player, luck.clone());
                *score += guess.weight * f64::from(share);
            }
        }
        contenders.sort_by(|a, b| b.0.total_cmp(&a.0));
        contenders.truncate(contenders.len().div_ceil(2));
    }
    contenders[0].1
}

/// The player's share of the win. Opponents are taken to play doubles first half the time.
fn play_out(guess: &Guess, first: Move, player: Seat, mut random: Random) -> u8 {
    let setup = &guess.setup;
    let mut position = guess.position.after(setup, first);
    while let Some(seat) = position.current_player() {
        let options = position.options(setup);
        let play = options.only().unwrap_or_else(|| {
            if setup.rules.side_of(seat) == setup.rules.side_of(player) {
                let best = options.iter().max_by_key(|&play| merit(&position, setup, seat, play));
                best.unwrap_or_default()
            } else if random.below(2) == 0 {
                best_tile(options, Tile::rank)
            } else {
                any_move(options, &mut random)
            }
        });
        position = position.after(setup, play);
    }
    position.outcome(setup).map_or(0, |outcome| outcome.share(player))
}

/// Shed doubles and pips, keep every suit, and leave ends that suit us and not the others.
#[inline]
fn merit(position: &Position, setup: &Setup, seat: Seat, play: Move) -> i32 {
    let kept = position.hand(seat) - play.tile.into();
    let fitting = position.ends().after(play).fitting();
    let count_fitting = |tiles: TileSet| (tiles & fitting).len() as i32;
    let suits_kept = (0..SUITS).filter(|&suit| !(kept & TileSet::suit(suit)).is_empty()).count();
    let next_is_stuck = count_fitting(position.hand(setup.deal.players.after(seat))) == 0;
    20 * i32::from(play.tile.is_double())
        + i32::from(play.tile.pips())
        + 4 * suits_kept as i32
        + 4 * count_fitting(kept)
        - 8 * count_fitting(position.held() - position.hand(seat))
        + 15 * i32::from(next_is_stuck)
}
