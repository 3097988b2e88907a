"""The dominoes assignment: six functions, and then a whole game that uses them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import Any, NamedTuple, TypeAlias

from ludoteca import dominoes
from ludoteca._core import plainly_same
from ludoteca.checker.answers import Phrase, collected, copy_of, plain
from ludoteca.checker.assignment import Assignment
from ludoteca.checker.exercise import Arguments, Case, Exercise, Function
from ludoteca.dominoes.program import add_program_verdict

Tiles: TypeAlias = list[list[int]]

_TILES_BOTH_WAYS = sorted(([a, b] for a, b in product(range(7), repeat=2)), key=max)
_SET = sorted(dominoes.cria_pecas())
_SHUFFLES_TO_SEE = 20
_HAND_SIZE = 7


def _shared(tiles: Iterable[Sequence[int]]) -> Tiles:
    """Return the tiles, using the same list for a tile wherever it appears.

    A forked worker copies each page of the answer key that it reads, and this leaves it far fewer.
    """
    return [_tile(a, b) for a, b in tiles]


@cache
def _tile(a: int, b: int) -> list[int]:
    return [a, b]


class _NewSet(Exercise):
    """The answer must be the whole set, in an order that is not always the same."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        orders = set()
        for _ in range(_SHUFFLES_TO_SEE):
            answer = collected(function())
            if not _is_whole_set(tiles := plain(answer)):
                return answer
            orders.add(tuple(tuple(sorted(tile)) for tile in tiles))
        return Phrase("shuffled_set" if len(orders) > 1 else "same_order")

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        return isinstance(got, Phrase) and got == expected


def _is_whole_set(tiles: Any) -> bool:
    if not isinstance(tiles, list) or not all(tile in _TILES_BOTH_WAYS for tile in tiles):
        return False
    return sorted(map(sorted, tiles)) == _SET


class _Deal(Exercise):
    """The tiles come shuffled, so a deal in any other order is as fair."""

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        return Phrase("another_deal") if _is_legal_deal(plain(got), arguments[0]) else None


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


class _Indices(Exercise):
    """The indices may come in any order, but each only once."""

    def excuse(self, arguments: Arguments, expected: Any, got: Any) -> Phrase | None:
        table, hand = arguments
        return Phrase("no_such_opening") if not table and len(hand) != _HAND_SIZE else None

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        if plainly_same(expected, got):
            return True
        # Sorting gives most other right answers, in a third of the time that the lines below take.
        try:
            if type(got) in (list, tuple, set) and plainly_same(expected, sorted(got)):
                return True
        except TypeError:
            pass
        indices = plain(got)
        return (
            isinstance(indices, list)
            and len(indices) == len(expected)
            and all(index in indices for index in expected)
        )


class _NewTable(Exercise):
    """The tile may go at either end that fits, in a new table or in the given one."""

    def observe(self, function: Function, arguments: Arguments) -> Any:
        tile, table = copy_of(arguments)
        answer = collected(function(tile, table))
        return table if answer is None and table != arguments[1] else answer

    def expect(self, arguments: Arguments) -> Any:
        return _shared(super().expect(arguments))

    def accepts(self, arguments: Arguments, expected: Any, got: Any) -> bool:
        if plainly_same(expected, got):
            return True
        tile, table = arguments
        # The referee prefers the left, so in a mirror it prefers the right.
        from_the_right = _mirrored(self.referee(tile, _mirrored(table)))
        return plainly_same(from_the_right, got) or plain(got) in (expected, from_the_right)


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
        return _shared(random.sample(tile, 2) for tile in random.sample(hand, len(hand)))

    for seed in range(60):
        game = dominoes.DominoGame(2 + seed % 3, seed=seed)
        while True:
            positions.append(_Position(_shared(game.table), [*map(jumbled, game.hands)]))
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
            tables += [[[left, middle], [middle, right]] for middle in (left, right, inner[0])]
        tables.append([[left, inner[0]], [inner[0], inner[-1]], [inner[-1], right]])
    for table in sorted(tables, key=len):
        yield (
            table,
            [tile for tile in _TILES_BOTH_WAYS if tile not in table and tile[::-1] not in table],
        )


def _deal_cases() -> Iterator[Case]:
    turned = (_mirrored(dominoes.cria_pecas(seed)) for seed in range(5))
    for tiles in [_SET, *map(dominoes.cria_pecas, range(10)), *turned]:
        yield from (Case((players, tiles)) for players in (2, 3, 4))


def _winner_cases() -> Iterator[Case]:
    for players in (2, 3, 4):
        for sizes in product(range(3), repeat=players):
            if sizes.count(0) <= 1:
                yield Case(({seat: _SET[2 * seat :][:size] for seat, size in enumerate(sizes)},))
    yield from (Case((dict(enumerate(position.hands)),)) for position in _positions())


def _sum_cases() -> Iterator[Case]:
    yield Case(([],))
    yield from (Case(([tile],)) for tile in _TILES_BOTH_WAYS)
    yield from (
        Case(([a, b],)) for a, b in product(_TILES_BOTH_WAYS, repeat=2) if sorted(a) != sorted(b)
    )
    for size, seed in product(range(3, 22), range(10)):
        tiles = dominoes.cria_pecas(seed)[:size]
        yield Case((_mirrored(tiles) if seed % 2 else tiles,))


def _playable_cases() -> Iterator[Case]:
    for table, tiles in _short_tables():
        yield from (Case((table, [tile])) for tile in tiles)
    random = Random(7)
    # The only hands that meet an empty table in a game.
    yield from (Case(([], dominoes.cria_pecas(seed)[:_HAND_SIZE])) for seed in range(20))
    for size in (2, 3, 7, 8, 21):
        for table, tiles in _short_tables():
            hand = random.sample([tile for tile in tiles if tile[0] <= tile[1]], size)
            yield Case((table, _shared(random.sample(tile, 2) for tile in hand)))
    for table, hands in _positions():
        if all(hands):
            yield from (Case((table, hand)) for hand in hands[:2])


def _lay_cases() -> Iterator[Case]:
    from_games = [
        (table, [tile for hand in hands for tile in hand]) for table, hands in _positions() if table
    ]
    for table, tiles in [*_short_tables(), *from_games]:
        for index in dominoes.posicoes_possiveis(table, tiles):
            yield Case((tiles[index], table))


_EXERCISES = [
    _NewSet("cria_pecas", dominoes.cria_pecas, [()], hint=Phrase("rule_cria_pecas")),
    _Deal("inicia_jogo", dominoes.inicia_jogo, _deal_cases, hint=Phrase("rule_inicia_jogo")),
    Exercise(
        "verifica_ganhador",
        dominoes.verifica_ganhador,
        _winner_cases,
        hint=Phrase("rule_verifica_ganhador"),
    ),
    Exercise(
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
    Assignment("dominoes", _EXERCISES),
    Assignment("dominoes:program", _EXERCISES, judge_program=add_program_verdict),
]
ON_THE_PAGE = {"dominoes": "page_assignment_dominoes"}
