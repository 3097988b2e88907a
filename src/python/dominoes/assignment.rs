//! The class assignment's six functions, with its own names.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyMapping};

use super::values::{halves, list_of};
use crate::dominoes::assignment::{self, Piece};
use crate::dominoes::{Halves, Players, Tile};
use crate::python::Object;
use crate::python::convert::{Int, Seed, numbers};
use crate::python::errors::wrong_type;
use crate::python::package::options;

type Lists = Vec<Vec<u16>>;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(cria_pecas, module)?)?;
    module.add_function(wrap_pyfunction!(inicia_jogo, module)?)?;
    module.add_function(wrap_pyfunction!(verifica_ganhador, module)?)?;
    module.add_function(wrap_pyfunction!(soma_pecas, module)?)?;
    module.add_function(wrap_pyfunction!(posicoes_possiveis, module)?)?;
    module.add_function(wrap_pyfunction!(adiciona_na_mesa, module)?)
}

fn piece(tile: &Object<'_>) -> PyResult<Piece> {
    Ok(Piece::new(halves(tile)?)?)
}

fn pieces(tiles: &Object<'_>) -> PyResult<Vec<Piece>> {
    list_of(tiles, "a list of tiles", piece)
}

fn lists(tiles: impl IntoIterator<Item = Halves>) -> Lists {
    tiles.into_iter().map(numbers).collect()
}

/// The 28 tiles as [a, b] lists, shuffled. A seed gives the order that DominoGame deals.
#[pyfunction]
#[pyo3(signature = (seed = None))]
fn cria_pecas(seed: Option<Seed>) -> PyResult<Lists> {
    Ok(lists(assignment::shuffled(Seed::or_fresh(seed)?).into_iter().map(Tile::halves)))
}

/// Deal 7 tiles to each of `n` players, in order.
///
/// Returns {"jogadores": {0: pecas[0:7], ...}, "monte": the rest, "mesa": []}.
#[pyfunction]
fn inicia_jogo<'py>(n: Int, pecas: &Object<'py>) -> PyResult<Bound<'py, PyDict>> {
    let (py, pieces) = (pecas.py(), pieces(pecas)?);
    let (hands, boneyard) = assignment::deal(Players::new(n.0)?, &pieces)?;
    let written = |pieces: &[Piece]| lists(pieces.iter().map(|piece| piece.halves));
    let players = PyDict::new(py);
    (0..).zip(hands).try_for_each(|(seat, hand)| players.set_item(seat, written(hand)))?;
    Ok(options!(py, jogadores = players, monte = written(boneyard), mesa = Lists::new()))
}

/// The key of the player whose hand is empty, or -1 if there is none.
///
/// >>> verifica_ganhador({0: [[1, 2]], 1: []})
/// 1
#[pyfunction]
fn verifica_ganhador<'py>(jogadores: &Object<'py>) -> PyResult<Object<'py>> {
    let hands =
        jogadores.cast::<PyMapping>().map_err(|_| wrong_type("a dict of hands", jogadores))?;
    let hands = hands.items()?.extract::<Vec<(Object<'py>, Object<'py>)>>()?;
    let held = hands.iter().map(|(_, hand)| pieces(hand)).collect::<PyResult<Vec<_>>>()?;
    let nobody = || PyInt::new(jogadores.py(), -1).into_any();
    Ok(assignment::winner(&held).map_or_else(nobody, |place| hands[place].0.clone()))
}

/// All the pips on these tiles.
///
/// >>> soma_pecas([[1, 2], [6, 6]])
/// 15
#[pyfunction]
fn soma_pecas(pecas: &Object<'_>) -> PyResult<u64> {
    Ok(assignment::pips(&pieces(pecas)?))
}

/// The indices of the tiles that fit an end of the table, ascending. On an empty table, all.
///
/// >>> posicoes_possiveis([[0, 2], [2, 5]], [[5, 6], [2, 3], [1, 0]])
/// [0, 2]
#[pyfunction]
fn posicoes_possiveis(mesa: &Object<'_>, pecas: &Object<'_>) -> PyResult<Vec<usize>> {
    Ok(assignment::playable(&pieces(mesa)?, &pieces(pecas)?)?)
}

/// A new table with the tile added, turned to match. A tile that fits both ends goes left.
///
/// >>> adiciona_na_mesa([6, 5], [[0, 2], [2, 5]])
/// [[0, 2], [2, 5], [5, 6]]
#[pyfunction]
fn adiciona_na_mesa(peca: &Object<'_>, mesa: &Object<'_>) -> PyResult<Lists> {
    Ok(lists(assignment::lay(piece(peca)?, &pieces(mesa)?)?))
}
