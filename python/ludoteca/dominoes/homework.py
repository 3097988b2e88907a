"""The dominoes assignment: six functions, and then a whole game that uses them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import Any, NamedTuple, TypeAlias

from ludoteca import dominoes
from ludoteca.checker.answers import Phrase, as_lists
from ludoteca.checker.exercise import Arguments
from ludoteca.checker.judging.assignment import JudgedAssignment
from ludoteca.checker.judging.exercise import Case, JudgedExercise
from ludoteca.checker.report import Report

Tiles: TypeAlias = list[list[int]]

_TILES_BOTH_WAYS = sorted(([a, b] for a, b in product(range(7), repeat=2)), key=max)
_SET = sorted(dominoes.cria_pecas())
_HAND_SIZE = 7

# The student's code may shuffle one list again and again, so each answer is packed at once.
_TWENTY_SETS = """
from ludoteca_runner.answers import Packed

def probe(function):
    return [Packed(function()) for _ in range(20)]
"""
_NEW_OR_CHANGED_TABLE = """
def probe(function, tile, table):
    length = len(table)
    answer = function(tile, table)
    return table if answer is None and len(table) != length else answer
"""
# The answer comes in a dict only if the function has changed what it was given.
_ANSWER_AND_ANY_CHANGE = """
def probe(function, *arguments):
    before = repr(arguments)
    answer = function(*arguments)
    return answer if repr(arguments) == before else {"changed, and gave": answer}
"""
_CHANGED = "changed, and gave"


def _tile_lists(tiles: Iterable[Sequence[int]]) -> Tiles:
    return [[a, b] for a, b in tiles]


class _NewSet(JudgedExercise):
    """Each answer must be the whole set, in an order that is not always the same."""

    probe = _TWENTY_SETS

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        return bool(_what_is_seen(got) == Phrase("shuffled_set"))

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        return super().is_stub(arguments, _what_is_seen(got))

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        return Phrase("shuffled_set"), _what_is_seen(got)


def _what_is_seen(answers: Any) -> Any:
    """Return the first of the answers that is not the whole set, or else whether they differ."""
    if not isinstance(answers, list):
        return answers
    orders = set()
    for answer in answers:
        if not _is_whole_set(tiles := as_lists(answer)):
            return answer
        orders.add(tuple(tuple(sorted(tile)) for tile in tiles))
    return Phrase("shuffled_set" if len(orders) > 1 else "same_order")


def _is_whole_set(tiles: Any) -> bool:
    if not isinstance(tiles, list) or not all(tile in _TILES_BOTH_WAYS for tile in tiles):
        return False
    return sorted(map(sorted, tiles)) == _SET


class _Deal(JudgedExercise):
    """The tiles come shuffled, so a deal in any other order is as fair."""

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        return Phrase("another_deal") if _is_legal_deal(as_lists(got), arguments[0]) else None


def _is_legal_deal(deal: Any, players: int) -> bool:
    match deal:
        case {"jogadores": dict(hands), "monte": list(boneyard), "mesa": [], **others} if (
            not others
        ):
            return (
                hands.keys() == set(range(players))
                and all(
                    isinstance(hand, list) and len(hand) == _HAND_SIZE for hand in hands.values()
                )
                and _is_whole_set([tile for tiles in (*hands.values(), boneyard) for tile in tiles])
            )
    return False


class _OnlyLooks(JudgedExercise):
    """A function that should only look at the tiles. If it changes them, it gets a warning."""

    probe = _ANSWER_AND_ANY_CHANGE

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        is_right = _has_changed(got) and self.accepts(arguments, expected, _answer_in(got))
        return Phrase("changes_its_arguments") if is_right else None

    def is_stub(self, arguments: Arguments, got: Any) -> bool:
        return super().is_stub(arguments, _answer_in(got))

    def contrast(self, expected: Any, got: Any) -> tuple[Any, Any]:
        return expected, _answer_in(got)


def _has_changed(got: Any) -> bool:
    return isinstance(got, dict) and list(got) == [_CHANGED]


def _answer_in(got: Any) -> Any:
    return got[_CHANGED] if _has_changed(got) else got


class _Indices(_OnlyLooks):
    """The indices may come in any order, but each only once."""

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        table, hand = arguments
        if not table and len(hand) != _HAND_SIZE:
            return super().excuse(arguments, expected, got) or Phrase("no_such_opening")
        return super().excuse(arguments, expected, got)

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        indices = as_lists(got)
        return (
            isinstance(indices, list)
            and len(indices) == len(expected)
            and all(index in indices for index in expected)
        )


class _NewTable(JudgedExercise):
    """The tile may go at either end that fits, in a new table or in the given one."""

    probe = _NEW_OR_CHANGED_TABLE

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        tile, table = arguments
        # The referee prefers the left, so in a mirror it prefers the right.
        got = as_lists(got)
        return bool(got == expected or got == _mirrored(self.referee(tile, _mirrored(table))))


def _mirrored(table: Tiles) -> Tiles:
    return [tile[::-1] for tile in reversed(table)]


class _Position(NamedTuple):
    table: Tiles
    hands: list[Tiles]


@cache
def _positions() -> list[_Position]:
    """Return positions from real games, shortest table first, with the hands jumbled."""
    random, positions = Random(6), []

    def jumbled(hand: list[tuple[int, int]]) -> Tiles:
        return _tile_lists(random.sample(tile, 2) for tile in random.sample(hand, len(hand)))

    for seed in range(24):
        game = dominoes.DominoGame(2 + seed % 3, seed=seed)
        while True:
            positions.append(_Position(_tile_lists(game.table), [*map(jumbled, game.hands)]))
            if game.is_over:
                break
            game.play(random.choice(game.legal_moves()))
    return sorted(positions, key=lambda position: len(position.table))


def _short_tables() -> Iterator[tuple[Tiles, Tiles]]:
    """Yield tables of up to 3 tiles with every pair of ends, each with the tiles not on it."""
    tables: list[Tiles] = [[], *([tile] for tile in _TILES_BOTH_WAYS)]
    for left, right in _TILES_BOTH_WAYS:
        inner = [number for number in range(7) if number not in (left, right)]
        if left != right:
            # The number in the middle makes a double on the left, on the right, or at neither end.
            middle = (left, right, inner[0])[(left + 2 * right) % 3]
            tables.append([[left, middle], [middle, right]])
        tables.append([[left, inner[0]], [inner[0], inner[-1]], [inner[-1], right]])
    for table in sorted(tables, key=len):
        yield (
            table,
            [tile for tile in _TILES_BOTH_WAYS if tile not in table and tile[::-1] not in table],
        )


def _each_kind_of_tile() -> Iterator[tuple[Tiles, Tiles]]:
    """Yield each short table, with one tile of each kind that a player might hold.

    The numbers that are not on a table are all alike to it, so one of them stands for the rest.
    """
    for table, tiles in _short_tables():
        numbers = {number for tile in table for number in tile}
        if table:
            others = [number for number in range(7) if number not in numbers]
            numbers.add(others[sum(numbers) % len(others)])
        yield table, [tile for tile in tiles if not table or numbers.issuperset(tile)]


def _deal_cases() -> Iterator[Case]:
    turned = (_mirrored(dominoes.cria_pecas(seed)) for seed in range(5))
    for tiles in [_SET, *map(dominoes.cria_pecas, range(10)), *turned]:
        yield from (Case((players, tiles)) for players in (2, 3, 4))


def _winner_cases() -> Iterator[Case]:
    for players in (2, 3, 4):
        for sizes in product(range(3), repeat=players):
            if sizes.count(0) <= 1:
                yield Case(({seat: _SET[2 * seat :][:size] for seat, size in enumerate(sizes)},))
    yield from (Case((dict(enumerate(position.hands)),)) for position in _positions()[::2])


def _sum_cases() -> Iterator[Case]:
    yield Case(([],))
    yield from (Case(([tile],)) for tile in _TILES_BOTH_WAYS)
    for first, second in product(_TILES_BOTH_WAYS, _TILES_BOTH_WAYS[::5]):
        if sorted(first) != sorted(second):
            yield Case(([first, second],))
    for size, seed in product(range(3, 22), range(10)):
        tiles = dominoes.cria_pecas(seed)[:size]
        yield Case((_mirrored(tiles) if seed % 2 else tiles,))


def _playable_cases() -> Iterator[Case]:
    for table, tiles in _each_kind_of_tile():
        yield from (Case((table, [tile])) for tile in tiles)
    random = Random(7)
    # The only hands that meet an empty table in a game.
    yield from (Case(([], dominoes.cria_pecas(seed)[:_HAND_SIZE])) for seed in range(20))
    for size in (2, 8, 21):
        for table, tiles in _short_tables():
            hand = random.sample([tile for tile in tiles if tile[0] <= tile[1]], size)
            yield Case((table, _tile_lists(random.sample(tile, 2) for tile in hand)))
    for table, hands in _positions():
        if all(hands):
            yield from (Case((table, hand)) for hand in hands[:1])


def _lay_cases() -> Iterator[Case]:
    for table, tiles in _each_kind_of_tile():
        for index in dominoes.posicoes_possiveis(table, tiles):
            yield Case((tiles[index], table))
    for table, hands in _positions()[::2]:
        tiles = [tile for hand in hands for tile in hand]
        for index in dominoes.posicoes_possiveis(table, tiles)[:1]:
            yield Case((tiles[index], table))


def _judge_program(*arguments: Any, **options: Any) -> Report:
    # This is slow to import, and most checks play no program.
    from ludoteca.dominoes.program import add_program_verdict

    return add_program_verdict(*arguments, **options)


_EXERCISES = [
    _NewSet("cria_pecas", dominoes.cria_pecas, [()], hint=Phrase("rule_cria_pecas")),
    _Deal("inicia_jogo", dominoes.inicia_jogo, _deal_cases, hint=Phrase("rule_inicia_jogo")),
    _OnlyLooks(
        "verifica_ganhador",
        dominoes.verifica_ganhador,
        _winner_cases,
        hint=Phrase("rule_verifica_ganhador"),
    ),
    _OnlyLooks(
        "soma_pecas",
        dominoes.soma_pecas,
        _sum_cases,
        aliases=("conta_pontos",),
        hint=Phrase("rule_soma_pecas"),
    ),
    _Indices(
        "posicoes_possiveis",
        dominoes.posicoes_possiveis,
        _playable_cases,
        hint=Phrase("rule_posicoes_possiveis"),
    ),
    _NewTable(
        "adiciona_na_mesa",
        dominoes.adiciona_na_mesa,
        _lay_cases,
        hint=Phrase("rule_adiciona_na_mesa"),
    ),
]
ASSIGNMENTS = [
    JudgedAssignment("dominoes", _EXERCISES),
    JudgedAssignment("dominoes:program", _EXERCISES, judge_program=_judge_program),
]
ON_THE_PAGE = {"dominoes": "page_assignment_dominoes"}
