"""What the last lines of a game say about who won, in Portuguese or English.

We read a sentence only if we know every word of it. So "Você quase venceu" is left unread.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from ludoteca.text import folded

Subject: TypeAlias = Literal["person", "computer"] | int

# All of these are in lower case and have no accents.
_WON = {"venceu", "ganhou", "venceram", "ganharam", "vence", "ganha", "won", "win", "wins"}
_WINNER = {
    *("vencedor", "vencedora", "vencedores", "ganhador", "ganhadora", "ganhadores"),
    *("campeao", "campea", "campeoes", "winner", "winners", "champion"),
}
_VICTORY = {"vitoria", "victory"}
_LOST = {"perdeu", "perderam", "perde", "derrotado", "lost", "lose", "loses", "defeated"}
_LOSER = {"perdedor", "perdedora", "perdedores", "loser", "losers"}
_DEFEAT = {"derrota", "defeat"}
_GOOD_NEWS = _WON | _WINNER | _VICTORY
_RESULTS = _GOOD_NEWS | _LOST | _LOSER | _DEFEAT
# A ranking may name a winner too, but we do not read one.
_RANKS = {"primeiro", "lugar", "colocado", "first", "place"}
_NOT = {"nao", "not", "didnt"}
_PERSON = {"voce", "vc", "tu", "humano", "usuario", "you", "youve", "youre", "human"}
_COMPUTER = {"computador", "maquina", "robo", "pc", "cpu", "bot", "computer"}
_COMPUTER |= {"adversario", "oponente", "opponent"}
_PLAIN_WORDS = {
    *("o", "a", "os", "as", "es", "s", "um", "e", "foi", "foram", "sao", "do", "da", "de", "que"),
    *("quem", "seu", "esse", "essa", "este", "esta", "desse", "dessa", "deste", "desta", "grande"),
    *("jogador", "jogadora", "jogadores", "numero", "n", "jogo", "partida", "rodada"),
    *("domino", "parabens", "infelizmente", "pena", "fim", "resultado", "bateu"),
    *("the", "and", "is", "are", "was", "has", "have", "did", "of", "this", "player", "players"),
    *("number", "game", "round", "congratulations", "sorry", "result"),
}
# With one of these, a sentence gives a tally, a lost turn or a rule, and not this game's result.
_OTHER_MATTERS = {"vez", "vezes", "partidas", "jogos", "time", "times", "games", "turn"}
_OTHER_MATTERS |= {"ninguem", "nobody", "tiver", "tem", "whoever"}
# After the result, one of these begins a detail, as in "venceu com folga".
_DETAILS = {"com", "por", "pois", "porque", "para", "pro", "contra", "with", "by", "to", "against"}

_ASIDE = re.compile(
    r"(\b(com|por|with|by) |\()(\d+|menos|the fewest|the least) (pontos?|pts|points?|pips?)\b"
    r"|\bficou sem pecas\b|\bwent out\b|\b(de[s]?[st]a|essa|esta) vez\b|\bthis time\b"
    r"|\bno(?= ?\d)"  # This is what is left of "nº".
)
_TIE = re.compile(r"\b(empat\w+|tie|tied|a draw)\b")
_SENTENCE = re.compile(r"[^.!?;]+\??")
_BETWEEN_CLAUSES = re.compile(r",|\s-\s|\b(?:e|mas|and|but)\b")
_WORD = re.compile(r"[^\W\d_]+|(?<!\S)-\d{1,9}|\d{1,9}")
_NUMBER = re.compile(r"-?\d+")


@dataclass(frozen=True)
class Claim:
    """A `line` says that its `subject` won, or that it did not. A number stands for a player."""

    subject: Subject
    has_won: bool
    is_denial: bool
    """Whether it says "did not win", which may also be said of a tie."""
    line: str
    """The line with every number as 0, so that it is the same from game to game."""


@dataclass
class Announcement:
    """The `claims` of one ending. It `is_whole` if we could read all that it says of the result."""

    claims: list[Claim] = field(default_factory=list)
    is_whole: bool = True
    mentions_a_tie: bool = False

    def numbers(self, *, has_won: bool) -> set[int]:
        """Return the numbers of the players who are said to have won, or to have lost."""
        subjects = [claim.subject for claim in self.claims if claim.has_won == has_won]
        return {subject for subject in subjects if isinstance(subject, int)}


def read_announcement(lines: Iterable[str], own_name: str | None) -> Announcement:
    """Return what the lines say. `own_name` is the name that we typed for the person, if any."""
    announcement = Announcement()
    for line in lines:
        plain = folded(line.replace(own_name, "you") if own_name else line)
        plain = _ASIDE.sub(" ", re.sub("['\u2019]", "", plain))
        announcement.mentions_a_tie |= _TIE.search(plain) is not None
        for sentence in _SENTENCE.findall(plain):
            if not sentence.endswith("?"):
                _add_sentence(announcement, sentence, _NUMBER.sub("0", line))
    return announcement


def _add_sentence(announcement: Announcement, sentence: str, line: str) -> None:
    # A comma may be part of a list of winners, so we try the whole sentence first.
    is_one_clause = bool(_claims(_WORD.findall(sentence), line))
    for clause in [sentence] if is_one_clause else _BETWEEN_CLAUSES.split(sentence):
        words = _WORD.findall(clause)
        claims = _claims(words, line)
        announcement.claims += claims
        if not _is_all_read(words, claims):
            announcement.is_whole = False


def _is_all_read(words: list[str], claims: list[Claim]) -> bool:
    if claims:
        # A detail may name somebody else, as in "perdeu para o jogador 3".
        details = words[len(_without_details(words)) :]
        return not any(map(_NUMBER.fullmatch, details))
    if (_RESULTS | _RANKS).isdisjoint(words) or _OTHER_MATTERS.intersection(words):
        return True
    # "Ganha o jogador com menos pontos" names nobody.
    return set(words) <= _WON | _PLAIN_WORDS


def _claims(words: list[str], line: str) -> list[Claim]:
    """Return a claim for each subject of a clause, or none if its meaning is not certain."""
    results = [word for word in words if word in _RESULTS]
    if len(results) != 1:
        return []
    result, place = results[0], words.index(results[0])
    before, after = words[:place], _without_details(words[place + 1 :])
    other_words = {word for word in before + after if not _subjects([word])}
    if not other_words <= _PLAIN_WORDS | _NOT or _NOT.intersection(after):
        return []
    # "Vitória para o computador" is not the person's victory.
    if result in _VICTORY | _DEFEAT and _subjects(words[place:]) != _subjects(after):
        return []
    is_denial = bool(_NOT.intersection(before))
    if is_denial and result not in _GOOD_NEWS:
        return []
    has_won = result in _GOOD_NEWS and not is_denial
    subjects = _whose(result, _subjects(before), _subjects(after))
    return [Claim(subject, has_won, is_denial, line) for subject in subjects]


def _whose(result: str, before: list[Subject], after: list[Subject]) -> list[Subject]:
    """Return whose result it is, given the subjects that come before it and after it."""
    if before and isinstance(before[-1], int) and result in _VICTORY | _DEFEAT:
        # "1 vitória" is a tally.
        return []
    if before:
        # "Você venceu o computador" is clear, but "Você venceu: 0" is a tally.
        # "You defeated the computer" has a word that otherwise means a loss.
        return before if not after or (after == ["computer"] and result in _WON) else []
    if result in _LOST or (result in _WON and "computer" in after):
        # "Venceu o computador" can mean that the computer won, or that it was beaten.
        return []
    if result in _VICTORY | _DEFEAT and not after:
        return ["person"]
    return after


def _without_details(words: list[str]) -> list[str]:
    for place, word in enumerate(words):
        if word in _DETAILS:
            return words[:place]
    return words


def _subjects(words: list[str]) -> list[Subject]:
    subjects: list[Subject] = []
    for word in words:
        if word in _PERSON:
            subjects.append("person")
        elif word in _COMPUTER:
            subjects.append("computer")
        elif _NUMBER.fullmatch(word):
            subjects.append(int(word))
    return subjects
