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

from .imitations import GIVE_NO, GIVE_TEXT, PROGRESS_BARS, axes_for, items_of_a_bar

OPERATORS = "add sub mul matmul truediv floordiv mod pow and or xor lshift rshift"
COMPARISONS = "lt le gt ge"
OTHER_OPERATIONS = "neg pos abs invert round getitem array_ufunc array_function"
# What it says when it is asked for a value.
MADE_UP = {"int": 0, "index": 0, "float": 0.0, "contains": False}
MOST_ITEMS = 100  # In a loop over something of unknown length, such as a palette.


class Watcher(Protocol):
    last_called: str

    def find(self, path: str) -> Any: ...
    def asked(self, path: str) -> None: ...
    def asked_whether(self, path: str) -> None: ...
    def told_no(self) -> None: ...
    def is_a_library(self, path: str) -> bool: ...
    def only_shows(self, path: str) -> bool: ...


class Placeholder:
    """A module, anything taken from one, or the result of a call."""

    def __init__(self, path: str, watcher: Watcher, arguments: tuple[Any, ...] | None = None, name: str = "") -> None:
        """`arguments` are those of the call that it comes from. `name` is the attribute that it was taken as."""
        self.__path, self.__watcher, self.__arguments = path, watcher, arguments
        self.__name = name or (path.rpartition(".")[2] if arguments is None else "")
        self.__items: Any = None  # Of a progress bar.
        self.__is_comparison = False

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return []
        if name.startswith(("__", "_Placeholder")):
            raise AttributeError(name)
        if self.__arguments is None:
            return self.__watcher.find(f"{self.__path}.{name}")
        return Placeholder(self.__path, self.__watcher, (), name)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if self.__name in GIVE_TEXT:
            return ""
        if self.__name == "ic" and len(args) == 1:
            return args[0]
        if self.__name == "subplots":
            axes = axes_for(self._derived, *args, **kwargs)
            return (self._derived(), axes) if self.__arguments is None else axes
        if self.__arguments and callable(self.__arguments[0]):  # It was a decorator.
            self._ask()
            return self.__arguments[0](*args, **kwargs)
        result, self.__watcher.last_called = Placeholder(self.__path, self.__watcher, args), self.__path
        if self.__path.partition(".")[0] in PROGRESS_BARS:
            result.__items = items_of_a_bar(self.__name, args, kwargs)
        return result.__items if self.__name == "thread_map" else result

    def __iter__(self) -> Iterator[Any]:
        if self.__items is not None:
            items: Iterator[Any] = iter(self.__items)
            return items
        count = _names_to_fill(sys._getframe(1))
        return repeat(self._derived(), len(self) if count is None else count)

    def __len__(self) -> int:
        """One colour for each number, say. A library that computes is taken to have found nothing."""
        if self.__items is not None:
            return length_hint(self.__items)
        only_shows, given = self.__watcher.only_shows(self.__path), self._array_given()
        if only_shows and given is not None:
            return len(given)
        self._ask()
        return MOST_ITEMS if only_shows else 0

    def __bool__(self) -> bool:
        if self._is_a_guard():
            self.__watcher.told_no()
            return False
        if self.__watcher.only_shows(self.__path):
            return True
        if self.__is_comparison:  # That is computing, as in `min(centres, key=distance)`.
            self._ask()
        else:
            self.__watcher.asked_whether(self.__path)
        return True  # Mostly it is asked whether two results agree.

    def __eq__(self, other: object) -> Any:
        if self._is_a_librarys_name():
            return isinstance(other, Placeholder) and repr(self) == repr(other)
        return self._compared(other)

    def __ne__(self, other: object) -> Any:
        is_equal = self.__eq__(other)
        return not is_equal if isinstance(is_equal, bool) else is_equal

    def __hash__(self) -> int:
        if not self._is_a_librarys_name():
            self._ask()
        return hash(self.__path)

    def __array__(self, *args: Any, **kwargs: Any) -> np.ndarray:
        self._ask()
        given = self._array_given()
        return np.zeros(() if given is None else given.shape)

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

    def _is_a_guard(self) -> bool:
        """As `pd.isna(y).any()` is. A comparison is not, since `pd.isna(y).sum() == 0` asks the opposite."""
        names = {self.__name, self.__path.rpartition(".")[2]}
        return bool(names & GIVE_NO) and not self.__is_comparison and self.__watcher.is_a_library(self.__path)

    def _is_a_librarys_name(self) -> bool:
        """As in `type(y) == pd.Series`. A name from the student's own missing module could stand for anything."""
        return self.__arguments is None and self.__watcher.is_a_library(self.__path)

    def _compared(self, other: object) -> "Placeholder":
        result = self._derived()
        result.__is_comparison = True
        return result

    def _array_given(self) -> np.ndarray | None:
        first = self.__arguments[0] if self.__arguments else None
        return first if isinstance(first, np.ndarray) and first.ndim else None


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
for _name in COMPARISONS.split():
    setattr(Placeholder, f"__{_name}__", Placeholder._compared)
for _name, _value in MADE_UP.items():
    setattr(Placeholder, f"__{_name}__", _making_up(_value))
