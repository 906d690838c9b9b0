"""Arrays, lists and their like that both sides hold, kept alike so that `layer.W[0] = 5` means what it says.

A value that goes into or comes out of an object crosses with a key, and its copy is its twin. Each message then starts
with the news: the twins that its side has changed since the last one, and those that it no longer holds.
"""

import operator
import sys
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from .changes import refill, snapshot
from .frames import is_mutable


@dataclass
class Twin:
    value: Any
    is_fixed: bool = False  # Only the side that it came from may change it. A change on the other side parts the two.
    is_ours: bool = False
    seen: Any = None  # Its content when the other side last heard of it.

    def look(self) -> None:
        self.seen = _content(self.value)

    def has_changed(self) -> bool:
        now = _content(self.value)
        if isinstance(self.value, list | dict | deque):  # What they hold has twins of its own.
            return len(now) != len(self.seen) or not all(map(operator.is_, now, self.seen))
        return bool(now != self.seen)

    def holders(self) -> int:
        """A view is held for as long as the array that it shows."""
        is_view = isinstance(self.value, np.ndarray) and isinstance(self.value.base, np.ndarray)
        return max(sys.getrefcount(self.value), sys.getrefcount(self.value.base) if is_view else 0)


UNHELD = Twin([]).holders()


class Twins:
    def __init__(self, side: str) -> None:
        """The keys that this side makes begin with `side`."""
        self._new_keys = (f"{side}{number}" for number in count())
        self._twins: dict[str, Twin] = {}
        self._keys: dict[int, str] = {}  # By the value's id.
        self._gone: list[str] = []  # The other side has yet to hear of these.

    def __bool__(self) -> bool:
        return bool(self._twins or self._gone)

    def key_for(self, value: Any, is_fixed: bool) -> tuple[str, bool]:
        """For a value that is leaving: its key, and whether it is fixed."""
        if (key := self._keys.get(id(value))) is None:
            self._add(key := next(self._new_keys), Twin(value, is_fixed, is_ours=True))
        twin = self._twins[key]
        if twin.is_ours:
            twin.is_fixed &= is_fixed
        return key, twin.is_fixed

    def twin_for(self, key: str, value: Any, is_fixed: bool) -> Any:
        """For a value that has arrived: the one that this side already has, or else itself."""
        if key not in self._twins:
            self._add(key, Twin(value, is_fixed))
        twin = self._twins[key]
        if not twin.is_ours:
            twin.is_fixed = is_fixed
        return twin.value

    def adopt(self, given: list[Any], keys: list[str] | None = None) -> list[str]:
        """Make fixed twins of arguments that crossed as mere copies. The caller's side follows the other's `keys`."""
        made = []
        for key, value in zip(self._new_keys if keys is None else keys, _mutables_in(given)):
            self._add(key, Twin(value, is_fixed=True, is_ours=keys is not None))
            made.append(key)
        return made

    def part(self) -> None:
        """Let go of the other side's fixed values that were changed here, and of any that may hold one of those."""
        fixed = [(key, twin) for key, twin in self._twins.items() if twin.is_fixed and not twin.is_ours]
        if changed := {key for key, twin in fixed if twin.has_changed()}:
            for key, twin in fixed:
                if key in changed or isinstance(twin.value, list | dict | deque):
                    self._let_go(key)

    def news(self, encode: Callable[[Any, bool], Any]) -> list[Any]:
        """Each is a key with the new content, or with None for a twin that is gone. Call `part` first."""
        news = []
        for key, twin in list(self._twins.items()):
            if (twin.is_ours or not twin.is_fixed) and twin.has_changed():
                try:
                    news.append([key, encode(twin.value, twin.is_fixed)])
                except Exception:  # Or it would spoil every later message too.
                    self._let_go(key)
                    raise
                twin.look()
            if twin.holders() <= UNHELD:
                self._let_go(key)
        gone, self._gone = self._gone, []
        return news + [[key, None] for key in gone]

    def hear(self, news: list[Any], decode: Callable[[Any], Any]) -> None:
        for key, content in news:
            if (twin := self._twins.get(key)) is None:
                continue
            if content is None:
                self._remove(key)
            elif not (twin.is_ours and twin.is_fixed) and refill(twin.value, decode(content)):
                twin.look()
            else:
                self._let_go(key)

    def forget_theirs(self) -> None:
        """The other side has begun again, and will use the same keys for other values."""
        for key in [key for key, twin in self._twins.items() if not twin.is_ours]:
            self._remove(key)

    def _add(self, key: str, twin: Twin) -> None:
        self._remove(key)
        twin.look()
        self._twins[key] = twin
        self._keys.setdefault(id(twin.value), key)

    def _let_go(self, key: str) -> None:
        self._remove(key)
        self._gone.append(key)

    def _remove(self, key: str) -> None:
        if (twin := self._twins.pop(key, None)) and self._keys.get(id(twin.value)) == key:
            del self._keys[id(twin.value)]


def _content(value: Any) -> Any:
    if isinstance(value, dict):
        return [*value, *value.values()]
    return list(value) if isinstance(value, list | deque) else snapshot(value)


def _mutables_in(items: Any) -> Iterator[Any]:
    for item in items:
        if is_mutable(item):
            yield item
        if isinstance(item, list | tuple | deque | dict):
            yield from _mutables_in(item.values() if isinstance(item, dict) else item)
