//! Saved games, as JSON. Loading plays every move again, so only a legal game comes back.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Deal, End, Error, Game, Match, Rules, Setup, Tile};
use crate::random::Random;

const FORMAT: &str = "ludoteca-dominoes";
/// Format 1 lacks some of the rules. It still opens, with their defaults.
const VERSION: u64 = 2;
pub const LARGEST_SAVE: usize = 1_000_000;

/// Why some text is no saved game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum LoadError {
    SaveTooLarge { limit: usize },
    DamagedSave { line: usize, column: usize, problem: String },
    NotASave,
    UnknownVersion { version: u64, newest: u64 },
    IllegalSavedDeal { cause: Error },
    IllegalSavedMove { number: usize, cause: Error },
    SavedDealDiffers,
    NotASavedMatch,
}

type Pair = [i64; 2];
type Moves = Vec<(i64, i64, End)>;

/// Read first, so that a later version is named as such whatever else it holds.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    format: String,
    version: u64,
    rules: Rules,
    seed: Option<u64>,
    hands: Vec<Vec<Pair>>,
    boneyard: Vec<Pair>,
    starter: i64,
    forced_lead: bool,
    moves: Moves,
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    series: Option<SavedMatch>,
    /// The console's note of who plays the other seats.
    #[serde(default, skip_serializing)]
    opponents: Value,
}

/// Each earlier game's deal and starter follow from the seed and the games before it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMatch {
    target: i64,
    seed: u64,
    earlier_moves: Vec<Moves>,
}

pub fn save(game: &Game, series: Option<&Match>) -> String {
    let Setup { rules, deal, starter, lead } = *game.setup();
    let record = SavedGame {
        format: FORMAT.into(),
        version: VERSION,
        rules,
        seed: game.seed(),
        hands: deal.hands().iter().map(|hand| hand.iter().map(pair).collect()).collect(),
        boneyard: deal.boneyard().iter().copied().map(pair).collect(),
        starter: starter as i64,
        forced_lead: lead.is_some(),
        moves: moves(game),
        series: series.map(|series| SavedMatch {
            target: series.series().standing.target.into(),
            seed: series.series().seed,
            earlier_moves: series.earlier().iter().map(moves).collect(),
        }),
        opponents: Value::Null,
    };
    serde_json::to_string(&record).expect("a record holds only plain values")
}

fn pair(tile: Tile) -> Pair {
    tile.halves().map(i64::from)
}

fn moves(game: &Game) -> Moves {
    game.moves().iter().map(|play| (pair(play.tile)[0], pair(play.tile)[1], play.end)).collect()
}

/// The game, the match that it belongs to if there is one, and the console's note.
pub fn load(text: &str) -> Result<(Game, Option<Match>, Value), LoadError> {
    let record = read(text)?;
    let start = record.start()?;
    let series = record.series.as_ref().map(|series| series.replay(&start)).transpose()?;
    let start = start.in_match(series.as_ref().map(|series| series.series().standing));
    Ok((replay(start, &record.moves)?, series, record.opponents))
}

fn read(text: &str) -> Result<SavedGame, LoadError> {
    if text.len() > LARGEST_SAVE {
        return Err(LoadError::SaveTooLarge { limit: LARGEST_SAVE });
    }
    let text = text.trim_start_matches('\u{feff}');
    if !text.trim_start().starts_with('{') {
        return Err(LoadError::NotASave);
    }
    let header: Header = serde_json::from_str(text)?;
    match (header.format.as_deref(), header.version) {
        (Some(FORMAT), Some(1..=VERSION) | None) => Ok(serde_json::from_str(text)?),
        (Some(FORMAT), Some(version)) => {
            Err(LoadError::UnknownVersion { version, newest: VERSION })
        }
        _ => Err(LoadError::NotASave),
    }
}

impl SavedGame {
    fn start(&self) -> Result<Game, LoadError> {
        let rules = self.rules.checked()?;
        let tiles = |pairs: &Vec<Pair>| -> Result<Vec<Tile>, Error> {
            pairs.iter().map(|&pair| Tile::new(pair, rules.tiles)).collect()
        };
        let hands = self.hands.iter().map(tiles).collect::<Result<Vec<_>, _>>()?;
        let deal = Deal::new(&hands, &tiles(&self.boneyard)?)?;
        let mut setup = *<Game>::from_deal(deal, rules, Some(self.starter))?.setup();
        // In the later games of a match, the winner starts with any tile.
        setup.lead = setup.lead.filter(|_| self.forced_lead);
        let is_dealt_by = |seed| {
            rules.check_deal(deal.players).is_ok()
                && deal == Deal::shuffled(deal.players, rules, &mut Random::new(seed))
        };
        if !self.seed.is_none_or(is_dealt_by) || setup.lead.is_some() != self.forced_lead {
            return Err(LoadError::SavedDealDiffers);
        }
        Ok(Game::start(setup, self.seed))
    }
}

impl SavedMatch {
    fn replay(&self, latest: &Game) -> Result<Match, LoadError> {
        let rules = latest.setup().rules;
        let (mut series, mut game) = Match::new(latest.players(), rules, self.target, self.seed)?;
        for moves in &self.earlier_moves {
            game = series.next_game(&replay(game, moves)?)?;
        }
        if game.in_match(None) == *latest { Ok(series) } else { Err(LoadError::SavedDealDiffers) }
    }
}

fn replay(mut game: Game, moves: &Moves) -> Result<Game, LoadError> {
    for (number, &(a, b, end)) in (1..).zip(moves) {
        let played = Tile::new([a, b], game.setup().rules.tiles)
            .and_then(|tile| game.play(tile, Some(end), drop));
        played.map_err(|cause| LoadError::IllegalSavedMove { number, cause })?;
    }
    Ok(game)
}

impl From<Error> for LoadError {
    fn from(cause: Error) -> Self {
        Self::IllegalSavedDeal { cause }
    }
}

impl From<serde_json::Error> for LoadError {
    fn from(error: serde_json::Error) -> Self {
        let (line, column, text) = (error.line(), error.column(), error.to_string());
        let problem = text.rsplit_once(" at line ").map_or(&*text, |(problem, _)| problem);
        Self::DamagedSave { line, column, problem: problem.chars().take(200).collect() }
    }
}
