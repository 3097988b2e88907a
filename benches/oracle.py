"""A second opinion on a mutant: whether it differs from its original on random allowed inputs.

It shares no case and no comparison with the checker.
"""

import copy
import random
from collections.abc import Callable, Iterator
from typing import Any

from ludoteca import BowlingGame, hog

Probe = Callable[[Any], Any]
TRIALS = 1500


def listed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: listed(item) for key, item in value.items()}
    return [listed(item) for item in value] if isinstance(value, list | tuple | set) else value


def calling(*arguments: Any, then: Probe = listed) -> Probe:
    return lambda function: then(function(*copy.deepcopy(arguments)))


def rolling(seed: int, *before: Any, after: tuple[int, ...] = ()) -> Probe:
    def probe(function: Any) -> Any:
        dice = random.Random(seed)
        return listed(function(*before, lambda: dice.randint(1, 6), *after)), dice.random()

    return probe


def turning(seed: int, dice: int, score: int, opponent: int) -> Probe:
    def probe(function: Any) -> Any:
        is_pig_tail = "tail_points" in function.__globals__
        return rolling(seed, dice, *([opponent] if is_pig_tail else [score, opponent]))(function)

    return probe


def experiment_probes(rng: random.Random, seed: int) -> Iterator[tuple[str, Probe]]:
    """The default number of samples is left out: any other serves as well."""
    goal = [rng.randint(1, 12)] if rng.random() < 0.97 else []
    edge, samples = (goal or [100])[0], rng.randint(1, 6)
    odd = tuple(rng.choice([0, edge - 1, edge, rng.randrange(edge)]) for _ in range(2))
    yield "is_always_roll", calling(lambda *scores: 3 + (scores == odd), *goal)

    def mean(make: Any) -> Any:
        return round(make(random.Random(seed).randint, samples)(1, 6), 9)

    def best(function: Any) -> Any:
        dice = random.Random(seed)
        return function(lambda: dice.randint(1, 6), samples)

    yield "make_averaged", mean
    yield "max_scoring_num_rolls", best


def hog_probes(rng: random.Random) -> Iterator[tuple[str, Probe]]:
    seed, dice = rng.getrandbits(32), rng.choice([0, rng.randint(1, 10)])
    scores = rng.randrange(100), rng.randrange(100)
    yield "roll_dice", rolling(seed, rng.randint(1, 10))
    yield "boar_brawl", calling(*(rng.randrange(10 ** rng.randint(1, 4)) for _ in scores))
    yield "take_turn", turning(seed, dice, *scores)
    for name in ("simple_update", "sus_update", "fuzzy_update", "square_update"):
        yield name, rolling(seed, dice, *scores)
    yield "tail_points", calling(rng.randrange(10 ** rng.randint(1, 4)))
    yield "hog_gcd", calling(*scores)
    for name in ("num_factors", "sus_points", "fuzzy_points"):
        yield name, calling(rng.randint(1, 400))
    yield "always_roll", calling(dice, then=lambda strategy: strategy(*scores))
    for rule in ("boar", "sus", "fuzzy", "tail", "square"):
        options = [rng.randint(0, 30), rng.randint(0, 10)][: rng.randint(0, 2)]
        yield f"{rule}_strategy", calling(*scores, *options)
    yield from experiment_probes(rng, seed)
    strategies = [lambda a, b: (a * seed + b) % 11, lambda a, b: (a + b * seed) % 7]
    update = rng.choice([hog.simple_update, hog.sus_update])
    goal = rng.choice([(), (rng.randint(1, 150),), (rng.choice(scores) or 1,)])
    yield "play", rolling(seed, *strategies, update, *scores, after=goal)
    yield "play", calling(hog.always_roll(0), hog.always_roll(0), update)


def dominoes_probes(rng: random.Random) -> Iterator[tuple[str, Probe]]:
    tiles = [rng.sample([a, b], 2) for a in range(7) for b in range(a + 1)]
    rng.shuffle(tiles)
    yield "cria_pecas", lambda make: (sorted(map(sorted, make())), make() != make())
    yield "inicia_jogo", calling(rng.randint(2, 4), tiles)
    sizes = rng.sample(range(6), rng.randint(2, 4))
    yield "verifica_ganhador", calling({i: tiles[7 * i :][:size] for i, size in enumerate(sizes)})
    yield "soma_pecas", calling(tiles[: rng.randint(0, 21)])
    table: list[list[int]] = []
    for tile in tiles[: rng.choice([0, 1, 4, 20])]:
        if not table or table[-1][1] in tile:
            table.append(tile if not table or tile[0] == table[-1][1] else tile[::-1])
    hand = tiles[20:][: rng.randint(1, 8)]
    yield "posicoes_possiveis", calling(table, hand, then=sorted)
    for tile in hand:
        if not table or {table[0][0], table[-1][1]} & set(tile):
            yield "adiciona_na_mesa", laying(tile, table)


def laying(tile: list[int], table: list[list[int]]) -> Probe:
    def probe(function: Any) -> bool:
        changed = copy.deepcopy(table)
        line = listed(function(list(tile), changed) or changed)
        matches = all(line[at][1] == line[at + 1][0] for at in range(len(line) - 1))
        return matches and any(line in ([it, *table], [*table, it]) for it in (tile, tile[::-1]))

    return probe


def bowling_probes(rng: random.Random) -> Iterator[tuple[str, Probe]]:
    game = BowlingGame()
    while standing := game.pins_standing:
        game.roll(rng.choice([standing, 0, rng.randint(0, standing)]))
    yield "bowling_score", calling(game.notation)
    rolls = game.rolls[: rng.choice([21, len(game.rolls) - rng.randint(1, 3), rng.randint(0, 21)])]
    yield "BowlingGame", bowling(rolls, None)
    yield "BowlingGame", bowling(rolls, rng.randint(-2, 12))


def bowling(rolls: list[int], last: int | None) -> Probe:
    def probe(game_class: Any) -> Any:
        game = game_class()
        for pins in rolls:
            game.roll(pins)
        try:
            return game.score() if last is None else (game.roll(last), "accepted")[1]
        except Exception:
            return "refused"

    return probe


def differs(original: dict[str, Any], mutant: dict[str, Any]) -> str | None:
    """The name of an exercise on which they differ."""
    rng = random.Random(0)
    for _ in range(TRIALS):
        for probes in (hog_probes, dominoes_probes, bowling_probes):
            for name, probe in probes(rng):
                if name in original:
                    expected = probe(original[name])
                    try:
                        if probe(mutant[name]) != expected:
                            return name
                    except Exception:
                        return name
    return None
