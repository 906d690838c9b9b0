"""Keeps answers to NumPy and the standard library.

Any other import succeeds and yields a placeholder, which gives itself away only when an answer calls it.
So an unused import costs nothing, no alias hides a call, and nothing heavy is ever loaded.
"""

import builtins
import importlib
import pkgutil
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

# Showing things is no help with an answer, so these do nothing and cost nothing.
DISPLAY = {"matplotlib", "mpl_toolkits", "seaborn", "IPython"}


class Forbidden(BaseException):
    """Ends the call. An `except Exception` in the answer does not swallow it."""


def is_standard(module: str) -> bool:
    root = module.partition(".")[0]
    return root == "numpy" or root in sys.stdlib_module_names


class Guard:
    def __init__(self, allowed: list[str]) -> None:
        self.allowed = allowed
        self.watching = False  # True while an answer runs, rather than the cells that define it.
        self.reached = ""

    def builtins(self) -> dict[str, Any]:
        def no_input(prompt: str = "") -> str:
            raise EOFError("nobody is there to answer input()")

        quiet = Placeholder("IPython", self)
        own = {"__import__": self._import, "input": no_input, "exit": sys.exit, "quit": sys.exit}
        return vars(builtins) | own | {"display": quiet, "get_ipython": quiet}

    def find(self, path: str) -> Any:
        if any(f"{path}.".startswith(f"{name}.") for name in self.allowed):
            return pkgutil.resolve_name(path)
        return Placeholder(path, self)

    def touch(self, path: str) -> None:
        if self.watching and path.partition(".")[0] not in DISPLAY:
            self.reached = self.reached or path
            raise Forbidden

    def _import(self, name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        root = name.partition(".")[0]
        if not is_standard(name):
            if root in self.allowed:
                importlib.import_module(name)
            return self.find(name if fromlist else root)
        module = builtins.__import__(name, scope, local, fromlist, level)
        if module is importlib:
            module = ModuleType("importlib")
            vars(module).update(vars(importlib), import_module=self._import_module)
        return module

    def _import_module(self, name: str, package: str | None = None) -> Any:
        return importlib.import_module(name) if is_standard(name) else self.find(name)


class Placeholder:
    """A forbidden module, or anything taken from one."""

    def __init__(self, path: str, guard: Guard) -> None:
        self.__path, self.__guard = path, guard

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            names = [path.rpartition(".") for path in self.__guard.allowed]
            return [last for module, _, last in names if module == self.__path]
        if name.startswith("__"):
            raise AttributeError(name)
        return self.__guard.find(f"{self.__path}.{name}")

    def __call__(self, *args: Any, **kwargs: Any) -> "Placeholder":
        self.__guard.touch(self.__path)
        return self

    __getitem__ = __enter__ = __call__

    def __exit__(self, *error: object) -> None:
        pass

    def __iter__(self) -> Iterator["Placeholder"]:
        if self.__path.partition(".")[0] not in DISPLAY:
            self.__guard.touch(self.__path)
            raise TypeError(f"{self.__path} is not there when the checks run")
        return iter((self, self))  # For `figure, axes = plt.subplots()`.

    def __instancecheck__(self, instance: object) -> bool:
        return False

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()
