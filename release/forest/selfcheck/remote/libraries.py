"""What an `import` gives the student's code: NumPy, the standard library, their own modules, or a placeholder."""

import builtins
import importlib
import pkgutil
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import numpy as np

from ..program.dependencies import Step
from .asides import is_in_an_aside
from .imitations import PROGRESS_BARS
from .own_modules import NoLibrary, OwnModules
from .placeholder import Placeholder
from .steps import BUILTIN, Steps

# These only show things, so they never do an answer's work.
SHOWING = PROGRESS_BARS | {"pictures", "selfcheck", "matplotlib", "mpl_toolkits", "pylab", "seaborn", "IPython"}
SHOWING |= {"plotly", "bokeh", "altair", "ipywidgets", "graphviz", "tabulate", "prettytable", "termcolor", "colorama"}
SHOWING |= {"icecream", "loguru"}
# Any other name may be a module of the student's own that was not handed in.
COMPUTING = {"scipy", "sklearn", "pandas", "polars", "statsmodels", "sympy", "numba", "joblib", "skimage", "cv2"}
COMPUTING |= {"torch", "tensorflow", "keras", "jax", "autograd", "xgboost", "lightgbm", "catboost", "faiss", "cupy"}
KEPT_BY_PYLAB = ("abs", "bool", "max", "min", "pow", "round")  # It brings NumPy's names, but for these built-in ones.


def root_of(path: str) -> str:
    return path.partition(".")[0]


def is_standard(module: str) -> bool:
    return root_of(module) == "numpy" or root_of(module) in sys.stdlib_module_names


def is_well_known(module: str) -> bool:
    return root_of(module) in SHOWING or root_of(module) in COMPUTING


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
    """Gives student code its builtins and imports, and notes when it asks a forbidden library for a value."""

    def __init__(self, allowed: list[str], longest_pause: float) -> None:
        self.allowed, self.longest_pause = allowed, longest_pause
        self.names_used: list[str] = []  # By the program that is loaded.
        self.watching = False  # True while an answer runs, rather than the cells that define it.
        self.last_called = ""
        self.steps = Steps()
        self.new_call()
        self.begin()

    def new_call(self) -> None:
        self.reached = ""  # The library that the running call has asked for a value.
        self.guessed = False  # Whether it has gone by a guess at a library's yes or no.
        self._may_cause_an_error = False
        self.steps.clear()

    def begin(self) -> None:
        """Forget the last program."""

        def no_input(prompt: str = "") -> str:
            raise EOFError("nobody is there to answer input()")

        quiet = Placeholder("IPython", self)
        own = {"__import__": self.import_, "input": no_input, "exit": sys.exit, "quit": sys.exit}
        self.builtins = vars(builtins) | own | dict.fromkeys(("display", "get_ipython", "help"), quiet)
        self.builtins[BUILTIN] = self.steps.take
        self.own = OwnModules(self.builtins)
        self.sources: dict[str, str] = {}  # The statements that have run, by their names in a traceback.

    def allows(self, path: str) -> bool:
        return any(f"{path}.".startswith(f"{name}.") for name in self.allowed)

    def find(self, path: str) -> Any:
        # A library may offer one thing under several paths, as with sklearn.clone.
        ends = root_of(path), path.rpartition(".")[2]
        path = next((name for name in self.allowed if (root_of(name), name.rpartition(".")[2]) == ends), path)
        return pkgutil.resolve_name(path) if self.allows(path) else Placeholder(path, self)

    def is_a_library(self, path: str) -> bool:
        return is_well_known(path)

    def only_shows(self, path: str) -> bool:
        return root_of(path) in SHOWING

    def asked(self, path: str) -> None:
        self._refuse_while_loading(path)
        is_first = not self.reached or root_of(self.reached) in SHOWING
        if is_first and self._counts(path):
            self.reached = path

    def asked_whether(self, path: str) -> None:
        self._refuse_while_loading(path)
        if not self.guessed and self._counts(path):
            self.guessed = True

    def told_no(self) -> None:
        """Note that a guard against unusual input got a no. That is nearly always right."""
        self._may_cause_an_error = True

    def after_an_error(self) -> None:
        """A made-up value that does no work may still have caused it, as by failing an `assert`."""
        self.guessed = self.guessed or self._may_cause_an_error

    def _counts(self, path: str) -> bool:
        """Whether the value that is being asked for could do an answer's work."""
        if self.is_a_library(path) and is_in_an_aside(self.sources):
            self._may_cause_an_error = True
            return False
        return True

    def _refuse_while_loading(self, path: str) -> None:
        """A made-up value must not outlive the statement that asks for it."""
        if not self.watching and root_of(path) not in SHOWING:
            raise NoLibrary(f"{path} is not there when the checks run")

    def import_(self, name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        if level:
            name = ".".join(filter(None, [scope["__package__"].rsplit(".", level - 1)[0], name]))
        if self.is_own(name):
            return self.own.import_(name, fromlist or ())
        if not is_standard(name):
            if root_of(name) in self.allowed:
                importlib.import_module(name)
            found = self.find(name if fromlist else root_of(name))
            return self._everything_from(name) if isinstance(found, Placeholder) and "*" in (fromlist or ()) else found
        module = builtins.__import__(name, scope, local, fromlist)
        if module is importlib:
            return _altered(module, import_module=self._import_module, reload=self.own.reload)
        return _altered(module, sleep=self._sleep) if module is time else module

    def _everything_from(self, library: str) -> ModuleType:
        """What `from library import *` gives. It may bring any name that the notebook has from nowhere else."""
        for name in self.names_used:
            self.builtins.setdefault(name, self.find(f"{library}.{name}"))
        if library == "pylab":
            return _altered(np, **{name: getattr(builtins, name) for name in KEPT_BY_PYLAB})
        return ModuleType(library)

    def _sleep(self, seconds: float) -> None:
        """Stands for time.sleep. A short pause is only for show, and is left out; an answer's long one is stopped."""
        if self.watching and seconds > self.longest_pause:
            time.sleep(seconds)

    def _import_module(self, name: str, package: str | None = None) -> Any:
        return self.import_(name, fromlist=["__name__"])

    def is_own(self, name: str) -> bool:
        """Whether this is a module of the student's. Theirs never takes the place of a library, or of `pictures`."""
        reserved = SHOWING - {"progress"} | COMPUTING | set(map(root_of, self.allowed))
        return not is_standard(name) and root_of(name) not in reserved and self.own.has(name)


def _altered(module: ModuleType, **members: Any) -> ModuleType:
    copy = ModuleType(module.__name__)
    vars(copy).update(vars(module), **members)
    return copy


def load_libraries(names: Iterable[str]) -> None:
    """Import each of `names`, or the module that it is taken from. A slow import must not count against a call."""
    for name in names:
        with suppress(ImportError, AttributeError, ValueError):  # The statement that needs it will say so.
            pkgutil.resolve_name(name)
