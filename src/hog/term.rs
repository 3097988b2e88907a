//! A term's two rules. Each is one of ours, or the table of a user's function.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::rules::{HIGHEST_SCORE, MOST_POINTS};
use super::{Bonus, Error, Grid, Score, ZeroDice, positions};

#[derive(Clone, Debug)]
pub enum Rule<Named, Table> {
    Named(Named),
    Own { name: Arc<str>, table: Arc<Table> },
}

/// Its table holds the points for each position.
pub type ZeroDiceRule = Rule<ZeroDice, Grid<Score>>;
/// Its table holds what becomes of each total that a turn can reach.
pub type BonusRule = Rule<Bonus, BTreeMap<Score, Score>>;

/// Tables serve only the goal, and the rule for no dice, that they were made for.
#[derive(Clone, Debug)]
pub struct Term {
    pub zero_dice: ZeroDiceRule,
    pub bonus: BonusRule,
}

impl ZeroDiceRule {
    /// Asks once for each position. Points past [`HIGHEST_SCORE`] count as that.
    pub fn tabulate<E: From<Error>>(
        name: &str,
        goal: usize,
        mut ask: impl FnMut(Score, Score) -> Result<i64, E>,
    ) -> Result<Self, E> {
        let table = Grid::tabulate(goal, |(score, opponent_score)| -> Result<_, E> {
            match ask(score as Score, opponent_score as Score)? {
                points @ 1.. => Ok((points as Score).min(HIGHEST_SCORE)),
                points => Err(Error::ZeroDiceStall { score, opponent_score, points }.into()),
            }
        })?;
        Ok(Self::Own { name: name.into(), table: table.into() })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Named(rule) => rule.name(),
            Self::Own { name, .. } => name,
        }
    }

    pub fn points(&self, score: Score, opponent: Score) -> Score {
        match self {
            Self::Named(rule) => rule.points(score, opponent),
            Self::Own { table, .. } => table[(score as usize, opponent as usize)],
        }
    }

    /// The points for each position, where `goal` of them are as good as more.
    pub(super) fn table(&self, goal: usize) -> Grid<u16> {
        match self {
            Self::Named(rule) => rule.table(goal),
            Self::Own { table, .. } => {
                Grid::from_fn(goal, |position| table[position].min(goal as Score) as u16)
            }
        }
    }
}

impl BonusRule {
    /// Asks once for each total that a turn can reach, since even a winning one must not fall.
    /// No total rises past [`HIGHEST_SCORE`].
    pub fn tabulate<E: From<Error>>(
        name: &str,
        goal: usize,
        zero_dice: &ZeroDiceRule,
        mut ask: impl FnMut(Score) -> Result<i64, E>,
    ) -> Result<Self, E> {
        let rolled = 1..(goal + MOST_POINTS) as Score;
        let beyond: BTreeSet<Score> = positions(goal)
            .map(|(score, other)| score as Score + zero_dice.points(score as Score, other as Score))
            .filter(|total| !rolled.contains(total))
            .collect();
        let table = rolled.chain(beyond).map(|total| match ask(total)? {
            after if after < total as i64 => Err(Error::BonusLowers { total, after }.into()),
            after => Ok((total, (after as Score).min(HIGHEST_SCORE).max(total))),
        });
        Ok(Self::Own { name: name.into(), table: Arc::new(table.collect::<Result<_, E>>()?) })
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named(rule) => rule.name(),
            Self::Own { name, .. } => Some(name),
        }
    }

    pub fn apply(&self, total: Score) -> Score {
        match self {
            Self::Named(rule) => rule.apply(total),
            Self::Own { table, .. } => table[&total],
        }
    }
}

impl Term {
    pub fn named(zero_dice: ZeroDice, bonus: Bonus) -> Self {
        Self { zero_dice: Rule::Named(zero_dice), bonus: Rule::Named(bonus) }
    }
}
