//! How a game ends: who wins, and how much.

use super::rules::{Hands, MOST_PLAYERS};
use super::{Block, Finish, Players, Rules, Scoring, Seat, TileSet};

/// The seats of the side that leads, or of each side that shares the lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winners {
    won: [bool; MOST_PLAYERS],
    sides: u8,
}

impl Winners {
    /// A whole win, in parts that divide among any number of tied sides.
    pub const WHOLE_SHARE: u8 = 12;

    #[inline]
    fn of(rules: Rules, players: Players, wins: impl Fn(Seat) -> bool) -> Self {
        let won = std::array::from_fn(|seat| seat < players.get() && wins(seat));
        let sides = (0..MOST_PLAYERS).filter(|&seat| won[seat] && rules.side_of(seat) == seat);
        Self { won, sides: sides.count() as u8 }
    }

    /// `scores` has an entry for each seat.
    #[inline]
    pub(super) fn by_score<T: Ord>(rules: Rules, players: Players, scores: &[T]) -> Self {
        Self::of(rules, players, |seat| Some(&scores[seat]) == scores.iter().max())
    }

    #[inline]
    pub fn is_tie(self) -> bool {
        self.sides > 1
    }

    #[inline]
    pub fn won_outright(self, seat: Seat) -> bool {
        self.won[seat] && !self.is_tie()
    }

    /// The part of [`Self::WHOLE_SHARE`] that goes to the seat's side.
    #[inline]
    pub fn share(self, seat: Seat) -> u8 {
        u8::from(self.won[seat]) * (Self::WHOLE_SHARE / self.sides)
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        (0..MOST_PLAYERS).filter(move |&seat| self.won[seat])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who went out, or won the block, and the `points` that this gave.
    pub ending: Winners,
    pub points: u16,
    /// Who won the game. Under fives that is who scored most in it, and else it is `ending`.
    pub winners: Winners,
    /// `None` when the game was blocked.
    pub gone_out: Option<Seat>,
    /// Only under batida.
    pub finish: Option<Finish>,
    pub pips: [u16; MOST_PLAYERS],
    /// By seat, what its side scored in the whole game.
    pub scores: [u16; MOST_PLAYERS],
}

impl Outcome {
    /// `scored` is what each seat's side scored during play.
    #[inline(always)]
    pub(super) fn new(
        rules: Rules,
        players: Players,
        hands: Hands,
        gone_out: Option<(Seat, Finish)>,
        scored: [u16; MOST_PLAYERS],
    ) -> Self {
        let pips = hands.map(TileSet::pips);
        let ending = match gone_out {
            Some((out, _)) => {
                Winners::of(rules, players, |seat| rules.side_of(seat) == rules.side_of(out))
            }
            None => block_winners(rules, players, pips),
        };
        let own: u16 = (0..MOST_PLAYERS).map(|seat| pips[seat] * u16::from(ending.won[seat])).sum();
        let (others, finish) = (pips.iter().sum::<u16>() - own, gone_out.map(|(_, finish)| finish));
        let points = if ending.is_tie() { 0 } else { rules.end_points(own, others, finish) };
        let scores =
            std::array::from_fn(|seat| scored[seat] + points * u16::from(ending.won[seat]));
        let winners = match rules.scoring.counts_the_ends() {
            true => Winners::by_score(rules, players, &scores[..players.get()]),
            false => ending,
        };
        let finish = finish.filter(|_| rules.scoring == Scoring::Batida);
        let gone_out = gone_out.map(|(seat, _)| seat);
        Self { ending, points, winners, gone_out, finish, pips, scores }
    }
}

fn block_winners(rules: Rules, players: Players, pips: [u16; MOST_PLAYERS]) -> Winners {
    let load = |seat: Seat| match (rules.teams, rules.block) {
        (false, _) => pips[seat],
        (true, Block::Side) => pips[seat] + pips[seat ^ 2],
        (true, Block::Player) => pips[seat].min(pips[seat ^ 2]),
    };
    let lightest = (0..players.get()).map(load).min();
    Winners::of(rules, players, |seat| Some(load(seat)) == lightest)
}
