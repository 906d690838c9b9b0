"""Naming mistakes by the behaviour that is their own. A wrong name is worse than none."""

from dataclasses import dataclass, field
from itertools import combinations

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
    mistake: Mistake
    same: frozenset[str]  # The signs that the answer shows.
    other: frozenset[str]  # Those where it is wrong in another way.
    telling: int  # How many of `same` are whole results.


def recognise(seen: Behaviour, known: list[Mistake], never_works: bool = False) -> Recognition:
    """The fewest mistakes that leave the least unexplained. Where two sets do equally well, what they share."""
    wrong = {key for key, mark in seen.items() if mark != UNKNOWN}
    fits = [fit for mistake in known if (fit := _fit(seen, mistake, never_works))]
    fits = sorted(fits, key=lambda fit: (len(fit.other), -len(fit.same)))[:MOST_CANDIDATES]
    ranked: dict[tuple[int, int, int], list[tuple[_Fit, ...]]] = {}
    for group in (group for size in range(1, MOST_TOGETHER + 1) for group in combinations(fits, size)):
        if (left := _unexplained(group, wrong)) is not None:
            exact = sum(seen[key] == fit.mistake.signs[key] for fit in group for key in fit.same)
            ranked.setdefault((left, len(group), -exact), []).append(group)
    if not ranked:
        return Recognition()
    best = ranked[min(ranked)]
    shared = set.intersection(*({fit.mistake.name for fit in group} for group in best))
    mistakes = list({fit.mistake.name: fit.mistake for fit in best[0] if fit.mistake.name in shared}.values())
    mistakes.sort(key=lambda mistake: (mistake.worth or 100, -len(mistake.signs)))
    return Recognition(mistakes, min(ranked)[0] == 0 and len(shared) == len({fit.mistake.name for fit in best[0]}))


def _fit(seen: Behaviour, mistake: Mistake, never_works: bool) -> _Fit | None:
    """None if the answer is right where this mistake is not, or shows none of its signs."""
    if not mistake.signs.keys() <= seen.keys():
        return None
    pairs = {key: (seen[key], sign) for key, sign in mistake.signs.items() if UNKNOWN not in (seen[key], sign)}
    same = {key for key, (ours, theirs) in pairs.items() if ours == theirs or ours[0] == theirs[0] == BROKEN}
    telling = {ours for ours, theirs in pairs.values() if ours == theirs and ours[0] not in (BROKEN, FLAG)}
    # Any code can crash on everything, so then the words of the error must match too.
    if not same or (never_works and any(ours != theirs or ours == BROKEN for ours, theirs in pairs.values())):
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
        if fit.telling >= TELLING:
            is_sure = 2 * len(strays) <= len(fit.same) and len(fit.other) <= 2 * len(fit.same)
        else:
            is_sure = not strays and len(fit.other) <= len(fit.same) and 3 * len(left) <= len(own)
        if not own or not is_sure:
            return None
        count += len(strays)
    return count
