"""The names that a program has defined, as a kernel would hold them."""

import __future__

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, TypedDict

from .libraries import SHOWING, Guard, root_of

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
        self.replaced: dict[str, Any] = {}  # The student's own functions, where others stand in.
        self.main = ModuleType("__main__")
        self.names = vars(self.main)
        self.reset()

    def reset(self) -> None:
        """Define everything again, so that nothing is left from earlier calls."""
        self.guard.begin()
        self.names.clear()
        self.names.update(self.stand_ins, __name__="__main__", __builtins__=self.guard.builtins)
        self._lesson_imports: dict[str, Any] = {"__name__": "lesson", "__builtins__": _LessonNames(self)}
        self._flags = 0
        for order in self.history:
            with suppress(Exception, SystemExit):
                self._execute(order)

    def run(self, order: Order) -> None:
        self.history.append(order)
        self._execute(order)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Dataclasses, pickle and typing look for a class's module in sys.modules."""
        ours = {"__main__": self.main, **self.guard.own.loaded}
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
            return self.guard.own.write(order["file"], order["text"], label)
        code = compile(order["text"], label, "exec", self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag  # A kernel keeps it for later cells.
        try:
            exec(code, self._lesson_imports if order["is_given"] else self.names)
        finally:
            own = {name: self.names.get(name, value) for name, value in self.stand_ins.items()}
            self.replaced |= {name: value for name, value in own.items() if value is not self.stand_ins[name]}
            made = self._lesson_imports.keys() & order["binds"]
            self.names.update({name: self._lesson_imports.pop(name) for name in made}, **self.stand_ins)


class _LessonNames(dict[str, Any]):
    """What the lesson's own statements see behind their imports: the student's names, then the real builtins."""

    def __init__(self, namespace: Namespace) -> None:
        super().__init__(__import__=self._import, __build_class__=builtins.__build_class__)
        self._namespace = namespace

    def __missing__(self, name: str) -> Any:
        names = self._namespace.names
        return names[name] if name in names else self._namespace.guard.builtins[name]

    def _import(self, name: str, *more: Any) -> Any:
        if root_of(name) in SHOWING:
            return self._namespace.guard.import_(name, *more)
        return builtins.__import__(name, *more)
