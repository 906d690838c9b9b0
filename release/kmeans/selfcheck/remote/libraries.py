"""What an `import` gives the student's code: NumPy, the standard library, their own modules, or a placeholder."""

import builtins
import importlib
import pkgutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from ..program.dependencies import Step
from .own_modules import OwnModules
from .placeholder import PROGRESS_BARS, Placeholder

# These only show things, so they never do an answer's work.
SHOWING = PROGRESS_BARS | {"pictures", "selfcheck", "matplotlib", "mpl_toolkits", "pylab", "seaborn", "IPython"}
SHOWING |= {"plotly", "bokeh", "altair", "ipywidgets", "graphviz", "tabulate", "prettytable", "termcolor", "colorama"}
SHOWING |= {"icecream", "loguru"}
# Any other name may be a module of the student's own that was not handed in.
COMPUTING = {"scipy", "sklearn", "pandas", "polars", "statsmodels", "sympy", "numba", "joblib", "skimage", "cv2"}
COMPUTING |= {"torch", "tensorflow", "keras", "jax", "autograd", "xgboost", "lightgbm", "catboost", "faiss", "cupy"}


def root_of(path: str) -> str:
    return path.partition(".")[0]


def is_standard(module: str) -> bool:
    return root_of(module) == "numpy" or root_of(module) in sys.stdlib_module_names


def libraries_of(steps: Iterable[Step]) -> list[str]:
    """The installed libraries that the course's own statements among `steps` really import."""
    given = [step.statement for step in steps if step.is_given]
    released = {root_of(statement.file.replace("/", ".")) for statement in given}
    names = {name for statement in given for name in statement.imports if not is_standard(name)}
    return sorted(name for name in names if root_of(name) not in SHOWING | released | {""} and find_spec(root_of(name)))


def in_words(allowed: list[str]) -> str:
    """What answers may compute with."""
    *names, last = ["NumPy", "the standard library", *(path.rpartition(".")[2] for path in allowed)]
    return f"{', '.join(names)} and {last}"


class Guard:
    def __init__(self, allowed: list[str]) -> None:
        self.allowed = allowed
        self.watching = False  # True while an answer runs, rather than the cells that define it.
        self.reached = ""  # The library that the running call has asked for a value.
        self.begin()

    def begin(self) -> None:
        """Forget the last program."""

        def no_input(prompt: str = "") -> str:
            raise EOFError("nobody is there to answer input()")

        quiet = Placeholder("IPython", self)
        own = {"__import__": self.import_, "input": no_input, "exit": sys.exit, "quit": sys.exit}
        self.builtins = vars(builtins) | own | {"display": quiet, "get_ipython": quiet}
        self.own = OwnModules()

    def allows(self, path: str) -> bool:
        return any(f"{path}.".startswith(f"{name}.") for name in self.allowed)

    def find(self, path: str) -> Any:
        return pkgutil.resolve_name(path) if self.allows(path) else Placeholder(path, self)

    def asked(self, path: str) -> None:
        if not self.watching and root_of(path) not in SHOWING:
            raise ImportError(f"{path} is not there when the checks run")  # Or a made-up value would outlive this.
        if not self.reached or root_of(self.reached) in SHOWING:
            self.reached = path

    def import_(self, name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        if level:
            name = ".".join(filter(None, [scope["__package__"].rsplit(".", level - 1)[0], name]))
        if self.is_own(name):
            return self.own.import_(name, fromlist or ())
        if not is_standard(name):
            if root_of(name) in self.allowed:
                importlib.import_module(name)
            return self.find(name if fromlist else root_of(name))
        module = builtins.__import__(name, scope, local, fromlist)
        if module is importlib:
            module = ModuleType("importlib")
            vars(module).update(vars(importlib), import_module=self._import_module, reload=self.own.reload)
        return module

    def _import_module(self, name: str, package: str | None = None) -> Any:
        return self.import_(name, fromlist=["__name__"])

    def is_own(self, name: str) -> bool:
        """A file of the student's never takes the place of a library, or of the lesson's pictures."""
        reserved = SHOWING | COMPUTING | set(map(root_of, self.allowed))
        return self.own.has(name) and not is_standard(name) and root_of(name) not in reserved


def load_libraries(names: Iterable[str]) -> None:
    """Import each of `names`, or the module that it is taken from. A slow import must not count against a call."""
    for name in names:
        with suppress(ImportError, AttributeError, ValueError):  # The statement that needs it will say so.
            pkgutil.resolve_name(name)
