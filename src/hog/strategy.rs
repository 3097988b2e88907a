//! Tables with one entry for each position of a game.

use std::ops::{Index, IndexMut};

use super::{DiceCount, Error};

/// The score of the player about to roll, and the opponent's.
pub type Position = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    goal: usize,
    cells: Vec<T>,
}

/// How many dice to roll in each position.
pub type Strategy = Grid<DiceCount>;

impl<T: Copy> Grid<T> {
    pub fn filled(goal: usize, value: T) -> Self {
        Self { goal, cells: vec![value; goal * goal] }
    }

    /// Asks once for each position, row by row.
    pub fn tabulate<E>(goal: usize, ask: impl FnMut(Position) -> Result<T, E>) -> Result<Self, E> {
        Ok(Self { goal, cells: positions(goal).map(ask).collect::<Result<_, _>>()? })
    }

    pub fn from_fn(goal: usize, cell: impl FnMut(Position) -> T) -> Self {
        Self { goal, cells: positions(goal).map(cell).collect() }
    }

    /// This table, repeated or cut in both directions to fit `goal`.
    pub fn tiled(&self, goal: usize) -> Self {
        let mut cells = Vec::with_capacity(goal * goal);
        for row in self.cells.chunks(self.goal).cycle().take(goal) {
            for start in (0..goal).step_by(self.goal) {
                cells.extend_from_slice(&row[..self.goal.min(goal - start)]);
            }
        }
        Self { goal, cells }
    }

    pub fn goal(&self) -> usize {
        self.goal
    }

    /// Row by row, a row for each score of the player.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn position(&self, score: i64, opponent_score: i64) -> Result<Position, Error> {
        let inside = |score| usize::try_from(score).ok().filter(|&score| score < self.goal);
        let outside = Error::OutsideTable { score, opponent_score, goal: self.goal };
        inside(score).zip(inside(opponent_score)).ok_or(outside)
    }
}

impl Strategy {
    pub fn most_dice(&self) -> usize {
        self.cells.iter().fold(0, |most, dice| most.max(dice.0)).into()
    }
}

pub fn positions(goal: usize) -> impl Iterator<Item = Position> {
    (0..goal).flat_map(move |score| (0..goal).map(move |opponent| (score, opponent)))
}

impl<T> Index<Position> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, (score, opponent): Position) -> &T {
        &self.cells[score * self.goal + opponent]
    }
}

impl<T> IndexMut<Position> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, (score, opponent): Position) -> &mut T {
        &mut self.cells[score * self.goal + opponent]
    }
}
