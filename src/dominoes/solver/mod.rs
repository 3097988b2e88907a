//! Perfect play for two sides with every tile face up: alpha-beta search with a table of bounds.

mod bounds;

use std::cmp::Ordering;

use super::layout::on_layout;
use super::{Error, Game, Layout, Move, Outcome, Position, Seat, Setup, Standing};
use bounds::Bounds;

const NODES_BETWEEN_WATCHES: u32 = 1 << 18;
/// Ten tiles of a suit fit each of four ends.
const MOST_MOVES: usize = 40;

/// For side 0: twice its points from here on, less the other side's. Where only the end scores, the
/// winner gets one more, so that a win for no points beats a tie.
type Value = i16;
const BEYOND_ANY: Value = 20_000;
/// What winning the match adds. It is over twice the value of any lead.
const MATCH: Value = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub best: Move,
    /// The points of the side to move from here on, less the other's.
    pub points: i16,
}

/// `watch` is called every few milliseconds, and its error stops the search.
pub fn solve<E: From<Error>>(
    game: &Game,
    watch: impl FnMut() -> Result<(), E>,
) -> Result<Solution, E> {
    on_layout!(game.setup().rules, L => solve_on::<L, E>(game, watch))
}

fn solve_on<L: Layout, E: From<Error>>(
    game: &Game,
    watch: impl FnMut() -> Result<(), E>,
) -> Result<Solution, E> {
    let setup = game.setup();
    let position = game.moves().iter().fold(setup.start::<L>(), |it, &play| it.after(setup, play));
    let seat = game.current_player().ok_or(Error::GameOver)?;
    let sides = setup.rules.sides(game.players());
    if sides != 2 {
        return Err(Error::NotTwoSides { sides }.into());
    }
    let mut search = Search { setup, standing: None, bounds: Bounds::new(), nodes: 0, watch };
    let value = meet(|goal| {
        let mut start = position;
        search.test(&mut start, goal)
    })?;
    let sign = search.sign(seat);
    let mut best = Move::default();
    for play in game.options().sorted() {
        best = play;
        let bound = search.test_after(&position, play, value + Value::from(sign < 0))?;
        if sign * bound >= sign * value {
            break;
        }
    }
    Ok(Solution { best, points: sign * value / 2 })
}

/// How a game ends for the side that makes a move, if both sides play perfectly after it.
/// Fates sort from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fate {
    /// `Greater` if it wins the match, and `Less` if it loses it, where the search looks at that.
    pub in_match: Ordering,
    /// `Greater` is a win.
    pub result: Ordering,
    /// The side's points in the whole game, less the other's.
    pub lead: i16,
}

/// The fate of each of `seat`'s moves, or `None` if that takes over about `most_nodes` positions.
///
/// There must be two sides. In a match, each plays first for the match and then for the lead.
pub(super) fn solve_each<L: Layout>(
    setup: &Setup,
    standing: Option<Standing>,
    position: Position<L>,
    seat: Seat,
    moves: &[Move],
    most_nodes: u32,
) -> Option<Vec<Fate>> {
    let mut nodes_left = most_nodes;
    let watch = || {
        nodes_left = nodes_left.checked_sub(NODES_BETWEEN_WATCHES).ok_or(())?;
        Ok::<_, ()>(())
    };
    // Where only the winner scores, the best lead is also the best for the match.
    let standing = standing.filter(|_| setup.rules.scoring.counts_the_ends());
    let mut search = Search { setup, standing, bounds: Bounds::new(), nodes: 0, watch };
    let fate = |&play: &Move| {
        let from_here = meet(|goal| search.test_after(&position, play, goal)).ok()?;
        let value = search.sign(seat) * (lead(&position) + from_here);
        let matches_won = if value.abs() > MATCH / 2 { value.signum() } else { 0 };
        let in_game = value - matches_won * MATCH;
        Some(Fate { in_match: matches_won.cmp(&0), result: in_game.cmp(&0), lead: in_game / 2 })
    };
    moves.iter().map(fate).collect()
}

/// An exact value. First who wins, and then by how much: each test moves one bound, until the two
/// meet.
fn meet<E>(mut test: impl FnMut(Value) -> Result<Value, E>) -> Result<Value, E> {
    let (mut lower, mut upper, mut goal) = (-BEYOND_ANY, BEYOND_ANY, 1);
    while lower < upper {
        match test(goal)? {
            bound if bound >= goal => (lower, goal) = (bound, bound + 1),
            bound => (upper, goal) = (bound, bound),
        }
    }
    Ok(lower)
}

struct Search<'a, W> {
    setup: &'a Setup,
    /// With it, the end of the match counts too.
    standing: Option<Standing>,
    bounds: Bounds,
    nodes: u32,
    watch: W,
}

impl<E, W: FnMut() -> Result<(), E>> Search<'_, W> {
    fn sign(&self, seat: Seat) -> Value {
        if self.setup.rules.side_of(seat) == 0 { 1 } else { -1 }
    }

    /// As `test`, with the move's own points.
    #[inline(always)]
    fn test_after<L: Layout>(
        &mut self,
        position: &Position<L>,
        play: Move,
        goal: Value,
    ) -> Result<Value, E> {
        let mut next = *position;
        next.step(self.setup, play, drop);
        let gain = lead(&next) - lead(position);
        Ok(gain + self.test(&mut next, goal - gain)?)
    }

    /// A lower bound on the position's value if that is at least `goal`, and else an upper bound.
    ///
    /// Forced moves are made in `position` itself: copying it just after a move stalls the processor.
    fn test<L: Layout>(&mut self, position: &mut Position<L>, goal: Value) -> Result<Value, E> {
        let lead_at_start = lead(position);
        loop {
            let gain = lead(position) - lead_at_start;
            let Some(seat) = position.current_player() else {
                return Ok(gain + self.value(position));
            };
            match position.options(self.setup).only() {
                Some(forced) => position.step(self.setup, forced, drop),
                None => return Ok(gain + self.test_choice(position, seat, goal - gain)?),
            }
        }
    }

    #[inline(always)]
    fn test_choice<L: Layout>(
        &mut self,
        position: &Position<L>,
        seat: Seat,
        goal: Value,
    ) -> Result<Value, E> {
        let options = position.options(self.setup);
        let for_match = if self.standing.is_some() { MATCH } else { 0 };
        let most = 2 * position.most_points(self.setup) as Value + 1 + for_match;
        if most < goal || -most >= goal {
            return Ok(goal.clamp(-most, most));
        }
        self.nodes = self.nodes.wrapping_add(1);
        if self.nodes.is_multiple_of(NODES_BETWEEN_WATCHES) {
            (self.watch)()?;
        }
        let mut entry = self.bounds.get(position.key(self.setup), self.fives_scored(position));
        if entry.lower >= goal {
            return Ok(entry.lower);
        }
        if entry.upper < goal {
            return Ok(entry.upper);
        }
        let mut moves = [(0, Move::default()); MOST_MOVES];
        let moves = &mut moves[..options.count()];
        for (slot, play) in moves.iter_mut().zip(options.iter()) {
            let is_known_best = entry.best == Some(play);
            *slot =
                (if is_known_best { i16::MAX } else { self.promise(position, seat, play) }, play);
        }
        moves.sort_unstable_by_key(|&(promise, _)| std::cmp::Reverse(promise));
        let sign = self.sign(seat);
        let mut best = -sign * BEYOND_ANY;
        for &(_, play) in &*moves {
            let value = self.test_after(position, play, goal)?;
            best = if sign > 0 { best.max(value) } else { best.min(value) };
            if (best >= goal) == (sign > 0) {
                entry.best = Some(play);
                break;
            }
        }
        if best >= goal {
            entry.lower = best;
        } else {
            entry.upper = best;
        }
        self.bounds.put(entry);
        Ok(best)
    }

    /// Of a game's end.
    fn value(&self, position: &Position<impl Layout>) -> Value {
        let Some(outcome) = position.outcome(self.setup) else { return 0 };
        let for_winning = Value::from(!self.setup.rules.scoring.counts_the_ends());
        let sign = Value::from(outcome.ending.won_outright(0))
            - Value::from(outcome.ending.won_outright(1));
        sign * (2 * outcome.points as Value + for_winning) + self.match_value(&outcome)
    }

    fn match_value(&self, outcome: &Outcome) -> Value {
        let Some(standing) = self.standing else { return 0 };
        let [ours, theirs, ..] = standing.with(outcome.scores);
        if standing.is_reached(&[ours, theirs]) { MATCH * ours.cmp(&theirs) as Value } else { 0 }
    }

    /// In a match, what a position is worth also depends on what each side has scored so far.
    #[inline]
    fn fives_scored(&self, position: &Position<impl Layout>) -> [u8; 2] {
        let [ours, theirs, ..] = position.layout().scores();
        self.standing.map_or([0, 0], |_| [ours, theirs].map(|points| (points / 5) as u8))
    }

    /// Moves that score, or leave the opponents few replies, are likely best and cheap to search.
    fn promise(&self, position: &Position<impl Layout>, seat: Seat, play: Move) -> i16 {
        let ((layout, points), players) = (position.layout().after(play), self.setup.deal.players);
        let replies = |seat| (position.hand(seat) & layout.fitting()).len() as i16;
        let next = players.after(seat);
        let last = players.after(players.after(next));
        i16::from(points) + i16::from(play.tile.is_double())
            - 4 * replies(next).max(1)
            - 2 * replies(last)
    }
}

/// Of what has been scored during play.
#[inline]
fn lead(position: &Position<impl Layout>) -> Value {
    let [ours, theirs, ..] = position.layout().scores();
    2 * (ours as Value - theirs as Value)
}
