use serde::Serialize;

/// What the rules of Hog forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Error {
    NegativeScore { score: i64 },
    ImpossibleGoal { goal: i64 },
    ImpossibleDiceCount { dice: i64, fewest: u8, most: u8 },
    ImpossibleFace { face: i64 },
    NotPositive { number: i64 },
    OutsideTable { score: i64, opponent_score: i64, goal: usize },
    ZeroDiceStall { score: usize, opponent_score: usize, points: i64 },
    BonusLowers { total: u64, after: i64 },
    GameOver,
}
