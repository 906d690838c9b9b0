"""What the student's code gets in place of a library that answers may not compute with.

A placeholder takes any call and knows nothing. So code that only shows something with a library runs as usual, and
code that needs a value from one cannot pass. It tells its guard each time that it is asked for a value.
"""

import dis
import sys
from collections.abc import Callable, Iterator
from itertools import repeat
from operator import length_hint
from typing import Any, Protocol

import numpy as np

OPERATORS = "add sub mul matmul truediv floordiv mod pow and or xor lshift rshift"
OTHER_OPERATIONS = "lt le gt ge eq ne neg pos abs invert round getitem array_ufunc array_function"
# What it says when it is asked for a value.
MADE_UP = {"bool": True, "int": 0, "index": 0, "float": 0.0, "hash": 0, "contains": False}
PROGRESS_BARS = {"tqdm", "rich", "progressbar", "alive_progress", "fastprogress"}


class Watcher(Protocol):
    allowed: list[str]

    def find(self, path: str) -> Any: ...
    def asked(self, path: str) -> None: ...


class Placeholder:
    """A module, anything taken from one, or the result of a call."""

    def __init__(self, path: str, watcher: Watcher, arguments: tuple[Any, ...] | None = None) -> None:
        """`arguments` are those of the call that it is the result of."""
        self.__path, self.__watcher, self.__arguments = path, watcher, arguments

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            names = [path.rpartition(".") for path in self.__watcher.allowed]
            return [last for module, _, last in names if module == self.__path]
        if name.startswith(("__", "_Placeholder")):
            raise AttributeError(name)
        return self.__watcher.find(f"{self.__path}.{name}") if self.__arguments is None else self._derived()

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if self.__path.endswith("subplots") and self.__arguments is None:
            return self._subplots(*args, **kwargs)
        if self.__arguments and callable(self.__arguments[0]):  # It was a decorator.
            self._ask()
            return self.__arguments[0](*args, **kwargs)
        return Placeholder(self.__path, self.__watcher, args or tuple(kwargs.values()))

    def __iter__(self) -> Iterator[Any]:
        root, arguments = self.__path.partition(".")[0], self.__arguments or ()
        if (count := _names_to_fill(sys._getframe(1))) is not None:
            return repeat(self._derived(), count)
        if root in PROGRESS_BARS and self.__path.endswith(("trange", "tnrange")):
            return iter(range(*[number for number in arguments if isinstance(number, int | np.integer)]))
        if root in PROGRESS_BARS and arguments and np.iterable(arguments[0]):
            return iter(arguments[0])
        self._ask()
        return iter(())

    def __len__(self) -> int:
        if self.__path.partition(".")[0] in PROGRESS_BARS:
            return length_hint(iter(self))
        self._ask()
        return 1

    def __array__(self, *args: Any, **kwargs: Any) -> np.ndarray:
        self._ask()
        return np.zeros(())

    def __enter__(self) -> "Placeholder":
        return self

    def __format__(self, spec: str) -> str:
        return repr(self)

    def __repr__(self) -> str:
        return f"<{self.__path}>"

    def __instancecheck__(self, instance: object) -> bool:
        return False

    def __mro_entries__(self, bases: object) -> tuple[()]:
        return ()

    def _ignore(self, *args: Any) -> None:
        pass

    __setitem__ = __delitem__ = __exit__ = _ignore

    def _ask(self) -> None:
        self.__watcher.asked(self.__path)

    def _derived(self, /, *args: Any, **kwargs: Any) -> "Placeholder":
        return Placeholder(self.__path, self.__watcher, ())

    def _subplots(self, nrows: int = 1, ncols: int = 1, squeeze: bool = True, **options: Any) -> Any:
        """An answer may do real work in a loop over its axes, so there must be as many as it asked for."""
        axes = np.empty((nrows, ncols), dtype=object)
        for index in np.ndindex(axes.shape):
            axes[index] = self._derived()
        shaped = axes.squeeze()[()] if squeeze else axes
        return (self._derived(), shaped) if self.__path.endswith("pyplot.subplots") else shaped


def ask_for_value(value: Any) -> None:
    """For a value that leaves the student's code: a placeholder is no result."""
    if isinstance(value, Placeholder):
        value._ask()


def _names_to_fill(caller: Any) -> int | None:
    """How many names the caller is unpacking into, as in `figure, axes = …`."""
    operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
    return int(count) if dis.opname[operation] == "UNPACK_SEQUENCE" else None


def _making_up(value: Any) -> Callable[..., Any]:
    def method(self: Placeholder, *args: Any) -> Any:
        self._ask()
        return value

    return method


for _name in [*OTHER_OPERATIONS.split(), *OPERATORS.split(), *(f"r{name}" for name in OPERATORS.split())]:
    setattr(Placeholder, f"__{_name}__", Placeholder._derived)
for _name, _value in MADE_UP.items():
    setattr(Placeholder, f"__{_name}__", _making_up(_value))
