use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict, PyList, PyType};

use super::rules::Rules;
use super::values::{self, Pair, pair, pairs};
use super::view::View;
use crate::dominoes::{
    Deal, End, Error, Finish, Game, Layout, Match, Players, Seat, Standing, record,
};
use crate::python::Object;
use crate::python::convert::{Int, Named, Seed, named, text};
use crate::python::package::{picture, value};
use crate::python::shared::Shared;

named!(
    Finish,
    "finish",
    [
        ("simples", Finish::Simples),
        ("carroca", Finish::Carroca),
        ("la_e_lo", Finish::LaELo),
        ("cruzada", Finish::Cruzada)
    ]
);

/// A game of dominoes for 2 to 4 players, with every tile in sight.
///
/// A tile is a pair of integers, and seats count from 0. Draws and passes are forced, so play()
/// makes them: the current player always has a legal move. A seed gives the same deal on every
/// platform and in every release. A refused call leaves the game as it was.
///
/// >>> game = DominoGame(2, seed=1)
/// >>> while not game.is_over:
/// ...     events = game.play(game.legal_moves()[0])
/// >>> len(game.result.pips)
/// 2
#[pyclass(module = "ludoteca.dominoes", frozen, eq)]
pub struct DominoGame(pub Shared<Game>);

/// A game's JSON leaves its match out, and must still give an equal game.
impl PartialEq for DominoGame {
    fn eq(&self, other: &Self) -> bool {
        self.0.get().in_match(None) == other.0.get().in_match(None)
    }
}

/// A match's target, its stake and each seat's points from earlier games, as a pickle holds them.
type PickledStanding = (u32, u32, [u32; 4]);

impl From<Game> for DominoGame {
    fn from(game: Game) -> Self {
        Self(Shared::new(game))
    }
}

pub fn load(saved: &Object<'_>) -> PyResult<(Game, Option<Match>, serde_json::Value)> {
    let text = match saved.cast::<PyBytes>() {
        Ok(bytes) => String::from_utf8_lossy(bytes.as_bytes()),
        Err(_) => text(saved)?,
    };
    Ok(record::load(&text)?)
}

#[pymethods]
impl DominoGame {
    #[new]
    #[pyo3(
        signature = (players = Int(2), *, seed = None, rules = None),
        text_signature = "(players=2, *, seed=None, rules=None)"
    )]
    fn new(players: Int, seed: Option<Seed>, rules: Option<Rules>) -> PyResult<Self> {
        let rules = rules.unwrap_or_default();
        Ok(Self::from(Game::new(Players::new(players.0)?, rules.0, Seed::or_fresh(seed)?)?))
    }

    /// A game from any distinct tiles. The first tile of `boneyard` is drawn first.
    ///
    /// With no `starter`, seat 0 starts, or whoever the opening rule names. Any other starter
    /// than that one may lead any tile.
    #[staticmethod]
    #[pyo3(
        signature = (hands, boneyard = None, starter = None, *, rules = None),
        text_signature = "(hands, boneyard=(), starter=None, *, rules=None)"
    )]
    fn from_deal(
        hands: &Object<'_>,
        boneyard: Option<&Object<'_>>,
        starter: Option<Int>,
        rules: Option<Rules>,
    ) -> PyResult<Self> {
        let rules = rules.unwrap_or_default();
        let tiles = |it: &Object<'_>| values::tiles(it, rules.0.tiles);
        let hands = values::list_of(hands, "a list of hands", tiles)?;
        let deal = Deal::new(&hands, &boneyard.map_or(Ok(Vec::new()), tiles)?)?;
        Ok(Self::from(Game::from_deal(deal, rules.0, starter.map(|seat| seat.0))?))
    }

    /// The game that to_json() or the console saved.
    ///
    /// Every move is played again, so a damaged or edited text raises NotationError.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, text: &Object<'_>) -> PyResult<Self> {
        Ok(Self::from(load(text)?.0))
    }

    /// The rules, the deal and the moves, as JSON that every later release opens.
    fn to_json(&self) -> String {
        record::save(&self.0.get(), None)
    }

    /// Each Move of the current player, by tile and then left, right, up and down.
    ///
    /// On an empty table, or when both ends are equal, a tile is listed only for the left. With
    /// fives scoring, equal ends may score differently, so both are listed. The exception is a
    /// table with only one tile, a double.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        values::legal_moves(py, self.0.with(|game| game.options()))
    }

    /// Play a Move, or a tile at the end named; with no end, at the first that it fits.
    ///
    /// Returns an Event for the play, and one for each draw and pass that follows it.
    #[pyo3(signature = (tile, end = None))]
    fn play<'py>(
        this: &Bound<'py, Self>,
        tile: &Object<'py>,
        end: Option<End>,
    ) -> PyResult<Vec<Object<'py>>> {
        let set = this.get().0.with(|game| game.setup().rules.tiles);
        let (tile, move_end) = values::tile_or_move(tile, set)?;
        if end.and(move_end).is_some() {
            return Err(PyTypeError::new_err("a Move already names its end"));
        }
        let mut events = Vec::with_capacity(4);
        this.get().0.with(|game| game.play(tile, end.or(move_end), |it| events.push(it)))?;
        values::events(this.py(), &events)
    }

    /// Take back the last play, with the draws and passes that followed it.
    fn undo(&self) -> PyResult<()> {
        Ok(self.0.with(Game::undo)?)
    }

    /// What a seat may know; by default, the current player.
    #[pyo3(signature = (player = None))]
    fn view(&self, player: Option<Int>) -> PyResult<View> {
        let seat = match player {
            Some(seat) => self.0.get().players().seat(seat.0)?,
            None => self.0.with(|it| it.current_player()).ok_or(Error::GameOver)?,
        };
        Ok(self.0.get().view(seat).into())
    }

    /// Each seat's tiles, sorted, as (low, high).
    #[getter]
    fn hands(&self) -> Vec<Vec<Pair>> {
        self.0.get().hands().map(|hand| pairs(hand.iter())).collect()
    }

    /// The tiles as they lie, left to right.
    #[getter]
    fn table(&self) -> Vec<Pair> {
        self.0.get().table().line().into_iter().map(pair).collect()
    }

    /// The tiles left over. The next to be drawn comes first.
    #[getter]
    fn boneyard(&self) -> Vec<Pair> {
        pairs(self.0.get().boneyard().iter().copied())
    }

    /// The numbers at the left and right ends, or None while the table is empty.
    #[getter]
    fn ends(&self) -> Option<Pair> {
        self.0.get().position().layout().line().numbers().map(pair)
    }

    /// The number at each open end, by its name: "left", "right", "up" or "down".
    #[getter]
    fn open_ends<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::open_ends(py, self.0.get().position().layout())
    }

    /// The tiles of the "up" and "down" arms, from the spinner outwards.
    #[getter]
    fn arms<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        values::arms(py, self.0.get().table())
    }

    /// The double from which the arms grow, or None.
    #[getter]
    fn spinner(&self) -> Option<Pair> {
        values::spinner(self.0.get().setup().rules, self.0.get().table())
    }

    /// For each seat, what its side has scored in this game, the end included.
    #[getter]
    fn scores(&self) -> Vec<u16> {
        self.0.get().scores()[..self.players()].to_vec()
    }

    /// The seat that plays next, or None when the game is over.
    #[getter]
    fn current_player(&self) -> Option<Seat> {
        self.0.with(|it| it.current_player())
    }

    /// Each Event so far: plays, draws and passes.
    #[getter]
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        values::events(py, &self.0.get().history())
    }

    /// Whether a player has gone out, or the game is blocked.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.with(|it| it.current_player()).is_none()
    }

    /// The Result, or None until the game is over.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        let result = self.0.get().outcome().map(|outcome| {
            let (winners, blocked) =
                (Vec::from_iter(outcome.ending.seats()), outcome.gone_out.is_none());
            let pips = &outcome.pips[..self.players()];
            value!(
                py,
                "Result",
                (
                    winners,
                    blocked,
                    pips,
                    outcome.points,
                    outcome.ending.is_tie(),
                    outcome.finish.map(Finish::label)
                )
            )
        });
        result.transpose()
    }

    /// How many play.
    #[getter]
    fn players(&self) -> usize {
        self.0.get().players().get()
    }

    /// The seat that plays the first tile.
    #[getter]
    fn starter(&self) -> Seat {
        self.0.get().setup().starter
    }

    /// The house rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.get().setup().rules)
    }

    /// The seed that repeats this deal, or None for a deal given by hand.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.0.get().seed()
    }

    /// A copy of the game. Playing on one does not change the other.
    fn copy(&self) -> Self {
        self.0.get().into()
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __repr__(&self) -> String {
        let state = match self.0.get().outcome() {
            Some(outcome) => {
                let verb = if outcome.winners.is_tie() { "tied" } else { "won" };
                format!("{verb} by seats {:?}", Vec::from_iter(outcome.winners.seats()))
            }
            None => format!("seat {} to play", self.current_player().unwrap_or(0)),
        };
        let (players, laid) = (self.players(), self.0.get().moves().len());
        format!("<DominoGame for {players}: {laid} on the table, {state}>")
    }

    fn __str__(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "dominoes", "text")?.call1((this,))?.extract()
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        picture(this.py(), "dominoes", "html")?.call1((this,))?.extract()
    }

    fn __reduce__<'py>(
        this: &Bound<'py, Self>,
    ) -> PyResult<(Object<'py>, (String,), Option<PickledStanding>)> {
        let standing = this.get().0.get().standing().map(|it| (it.target, it.stake, it.banked));
        Ok((this.get_type().getattr("from_json")?, (this.get().to_json(),), standing))
    }

    fn __setstate__(&self, standing: PickledStanding) {
        let (target, stake, banked) = standing;
        self.0.with(|game| *game = game.in_match(Some(Standing { target, stake, banked })));
    }
}

/// What each open end adds to the count under fives. A lone double is counted as the right end.
#[pyfunction]
pub fn end_counts<'py>(game: &Bound<'py, DominoGame>) -> PyResult<Bound<'py, PyDict>> {
    let layout = *game.get().0.get().position().layout();
    let ends = End::ALL.into_iter().zip(layout.counts());
    let open = ends.filter(|&(end, _)| layout.number_at(end).is_some());
    open.map(|(end, count)| (end.label(), count)).into_py_dict(game.py())
}

/// The seats that won a finished game, and whether they tied. Under fives, those who scored most.
#[pyfunction]
pub fn game_winners(game: &DominoGame) -> PyResult<(Vec<Seat>, bool)> {
    let winners = game.0.get().outcome().ok_or(Error::GameInProgress)?.winners;
    Ok((winners.seats().collect(), winners.is_tie()))
}
