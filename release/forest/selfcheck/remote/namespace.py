"""The names that a program has defined, as a kernel would hold them."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TypedDict

from .libraries import SHOWING, Guard, root_of
from .own_modules import LAZY_ANNOTATIONS, Source

FILE_PREFIX = "<student "


class Order(TypedDict):
    """One statement to run."""

    step: int
    text: str
    file: str
    is_given: bool
    binds: list[str]


class Namespace:
    def __init__(self, guard: Guard, stand_ins: dict[str, Any]) -> None:
        self.guard, self.stand_ins = guard, stand_ins
        self.history: list[Order] = []
        self._original: tuple[int, Order] | None = None  # Of the step that is changed, with its place.
        self.main = ModuleType("__main__")
        self.names = vars(self.main)
        self.lesson = ModuleType("__lesson__")  # It holds what the course's own statements import.
        self.reset()

    def reset(self) -> None:
        """Define everything again, so that nothing is left from earlier calls."""
        self.guard.begin()
        self.names.clear()
        self.names.update(self.stand_ins, __name__="__main__", __builtins__=self.guard.builtins)
        vars(self.lesson).clear()
        vars(self.lesson).update(__name__="__lesson__", __builtins__=_LessonNames(self.names, self.guard))
        for order in self.history:
            with suppress(Exception, SystemExit):
                self._execute(order)

    def run(self, order: Order) -> None:
        self.history.append(order)
        self._execute(order)

    def redefine(self, step: int, text: str, afresh: bool) -> None:
        """Change one step, and undo the last such change. Only a definition can be run again on its own."""
        place = next(place for place, order in enumerate(self.history) if order["step"] == step)
        if self._original and self._original[0] != place:
            self.history[self._original[0]], self._original, afresh = self._original[1], None, True
        self._original = self._original or (place, self.history[place])
        self.history[place] = self.history[place] | {"text": text}
        if afresh or not text.startswith(("def ", "class ")):
            compile(text, "<edit>", "exec", dont_inherit=True)  # A reset would pass over its syntax error.
            self.reset()
        else:
            self._execute(self.history[place])

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Put the program's modules into sys.modules for a block, where dataclasses and pickle look for them."""
        ours = {"__main__": self.main, "__lesson__": self.lesson, **self.guard.own.loaded}
        theirs = {name: sys.modules[name] for name in ours.keys() & sys.modules.keys()}
        sys.modules.update(ours)
        try:
            yield
        finally:
            for name in ours.keys() | self.guard.own.loaded.keys():
                sys.modules.pop(name, None)
            sys.modules.update(theirs)

    def _execute(self, order: Order) -> None:
        label = f"{FILE_PREFIX}{order['step']}>"
        if order["file"]:
            with suppress(OSError):  # The self-check may write nothing, and has the real file anyway.
                Path(order["file"]).parent.mkdir(parents=True, exist_ok=True)
                Path(order["file"]).write_text(order["text"])
            rules = _LessonNames({}, self.guard) if order["is_given"] else self.guard.builtins
            return self.guard.own.write(order["file"], Source(order["text"], label, rules))
        code = _compiled(order["text"], label)
        self.guard.sources[label] = order["text"]
        theirs = vars(self.lesson)
        try:
            exec(code, theirs if order["is_given"] else self.names)
        finally:
            self.names.update({name: theirs.pop(name) for name in theirs.keys() & order["binds"]}, **self.stand_ins)


@lru_cache(maxsize=256)
def _compiled(text: str, label: str) -> CodeType:
    """Compile a statement once, though each reset runs it again."""
    code: CodeType = compile(text, label, "exec", LAZY_ANNOTATIONS, dont_inherit=True)
    return code


class _LessonNames(dict[str, Any]):
    """The builtins of the course's own code. It imports real libraries, and sees the student's `names`."""

    def __init__(self, names: dict[str, Any], guard: Guard) -> None:
        super().__init__(__import__=self._import, __build_class__=builtins.__build_class__)
        self._names, self._guard = names, guard

    def __missing__(self, name: str) -> Any:
        return self._names[name] if name in self._names else self._guard.builtins[name]

    def _import(self, name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        if level or root_of(name) in SHOWING or self._guard.is_own(name):
            return self._guard.import_(name, scope, local, fromlist, level)
        return builtins.__import__(name, scope, local, fromlist)
