"""Naming mistakes by the behaviour that is their own. A wrong name is worse than none."""

from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from .behaviour import BROKEN, FLAG, UNKNOWN, Behaviour

MOST_TOGETHER = 3
MOST_CANDIDATES = 8
TELLING = 3  # So many results that are just a mistake's own do not come about by chance.


@dataclass(frozen=True)
class Mistake:
    name: str
    hint: str
    worth: int | None  # The percentage of the points that it leaves, if the course says.
    signs: Behaviour = field(compare=False)  # Where it departs from a right answer, and how.


@dataclass(frozen=True)
class Recognition:
    mistakes: list[Mistake] = field(default_factory=list)  # The gravest first.
    is_complete: bool = False  # They explain all that is wrong.


@dataclass(frozen=True)
class _Fit:
    """How well one known mistake matches an answer."""

    mistake: Mistake
    same: frozenset[str]  # The signs that the answer shows.
    other: frozenset[str]  # Those where it is wrong in another way.
    telling: int  # How many of `same` are whole results.


class _Cost(NamedTuple):
    """Of explaining an answer by a group of mistakes. The lowest wins, and the first field weighs most."""

    unexplained: int
    mistakes: int
    inexactness: int  # Less by one for each sign that matches to the letter.


def recognise(seen: Behaviour, known: list[Mistake], never_works: bool = False) -> Recognition:
    """The fewest mistakes that leave the least unexplained. Where two groups do equally well, what they share."""
    by_cost = _groups_by_cost(seen, _best_fits(seen, known, never_works))
    if not by_cost:
        return Recognition()
    lowest = min(by_cost)
    first, *equals = [{fit.mistake.name: fit.mistake for fit in group} for group in by_cost[lowest]]
    shared = [mistake for name, mistake in first.items() if all(name in group for group in equals)]
    shared.sort(key=lambda mistake: (mistake.worth or 100, -len(mistake.signs)))
    return Recognition(shared, is_complete=lowest.unexplained == 0 and len(shared) == len(first))


def _best_fits(seen: Behaviour, known: list[Mistake], never_works: bool) -> list[_Fit]:
    fits = [fit for mistake in known if (fit := _fit(seen, mistake, never_works))]
    fits.sort(key=lambda fit: (len(fit.other), -len(fit.same)))
    return fits[:MOST_CANDIDATES]


def _groups_by_cost(seen: Behaviour, fits: list[_Fit]) -> dict[_Cost, list[tuple[_Fit, ...]]]:
    """Each small group of mistakes that could together be what is wrong."""
    wrong = {key for key, mark in seen.items() if mark != UNKNOWN}
    by_cost: dict[_Cost, list[tuple[_Fit, ...]]] = {}
    for size in range(1, MOST_TOGETHER + 1):
        for group in combinations(fits, size):
            unexplained = _unexplained(group, wrong)
            if unexplained is not None:
                exact = sum(seen[key] == fit.mistake.signs[key] for fit in group for key in fit.same)
                by_cost.setdefault(_Cost(unexplained, size, -exact), []).append(group)
    return by_cost


def _fit(seen: Behaviour, mistake: Mistake, never_works: bool) -> _Fit | None:
    """Compare an answer with one mistake. None if it is right where the mistake is not, or shows none of its signs."""
    if not mistake.signs.keys() <= seen.keys():
        return None
    pairs = {key: (seen[key], sign) for key, sign in mistake.signs.items() if UNKNOWN not in (seen[key], sign)}
    same, telling = set(), set()
    for key, (mark, sign) in pairs.items():
        both_are_broken = mark.startswith(BROKEN) and sign.startswith(BROKEN)
        if mark == sign or both_are_broken:
            same.add(key)
        if mark == sign and not mark.startswith((BROKEN, FLAG)):
            telling.add(mark)  # Equal results count once.
    # Any code can crash on everything, so then the words of the error must match too.
    is_word_for_word = all(ours == theirs and ours != BROKEN for ours, theirs in pairs.values())
    if not same or (never_works and not is_word_for_word):
        return None
    return _Fit(mistake, frozenset(same), frozenset(pairs.keys() - same), len(telling))


def _unexplained(group: tuple[_Fit, ...], wrong: set[str]) -> int | None:
    """How many observations these mistakes together do not account for; None if that casts doubt on one of them."""
    left = wrong.difference(*(fit.mistake.signs for fit in group))
    count = len(left)
    for fit in group:
        others = [each for each in group if each is not fit]
        own = fit.same.difference(*(each.same for each in others))
        strays = fit.other.difference(*(each.mistake.signs for each in others))
        same, other = len(fit.same), len(fit.other)
        if fit.telling >= TELLING:
            has_few_strays = len(strays) <= same / 2
            is_sure = has_few_strays and other <= 2 * same
        else:  # Its signs may match by chance, so it must explain nearly all.
            explains_nearly_all = len(left) <= len(own) / 3
            is_sure = not strays and other <= same and explains_nearly_all
        if not own or not is_sure:
            return None
        count += len(strays)
    return count
