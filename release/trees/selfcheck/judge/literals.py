"""A value as Python source that makes exactly that value. Unlike `show`, it rounds nothing and leaves nothing out."""

import inspect
import math
import sys
import textwrap
from dataclasses import fields, is_dataclass
from itertools import groupby
from pathlib import Path
from types import FunctionType
from typing import Any

import numpy as np

from ..program.lesson import PUBLIC_CHECKS
from ..remote.copies import copy_of
from ..remote.frames import is_table
from ..remote.handles import Handle, address_of
from ..remote.plain import generator_state, is_masked

FEW = 12  # So many items are written out, even if they follow a pattern.
PUBLIC_MODULE = Path(PUBLIC_CHECKS).stem


class Literals:
    """Writes the values of one example, and gathers the statements that must run before them."""

    def __init__(self) -> None:
        self.needs: list[str] = []
        self.names: dict[int | str, str] = {}  # What the example calls each handle.
        self._generators = 0

    def of(self, value: Any) -> str:
        if isinstance(value, Handle):
            return self.names.get(address_of(value).key, repr(value))
        if isinstance(value, np.generic):
            item = str(value) if value.dtype.kind == "M" else value.item()
            return f"np.{type(value).__name__}({self.of(item)})"
        if isinstance(value, float) and not math.isfinite(value):
            return repr(value).replace("nan", "np.nan").replace("inf", "np.inf")
        if is_masked(value):
            return f"np.ma.array({self.of(value.data)}, mask={self.of(np.ma.getmaskarray(value).tolist())})"
        if isinstance(value, np.ndarray):
            return self._array(value)
        if isinstance(value, np.random.Generator):
            return self._generator(value)
        if is_table(value):
            return self._table(value)
        if isinstance(value, list | tuple | dict):
            return self._collection(value)
        if isinstance(value, FunctionType | type) or inspect.isbuiltin(value):
            return self._definition(value)
        if is_dataclass(value):
            parts = [self.of(getattr(value, field.name)) for field in fields(value) if field.init]
            return f"{self._definition(type(value))}({', '.join(parts)})"
        if isinstance(value, np.ufunc):
            return f"np.{value.__name__}"
        if type(value).__module__ in sys.stdlib_module_names:  # Such as a Fraction.
            self._definition(type(value))
        return repr(value)

    def _need(self, statement: str) -> None:
        if statement not in self.needs:
            self.needs.append(statement)

    def _collection(self, value: Any) -> str:
        if isinstance(value, dict):
            text = "{" + ", ".join(f"{self.of(key)}: {self.of(item)}" for key, item in value.items()) + "}"
            return text if type(value) is dict else f"{self._definition(type(value))}({text})"
        texts = [self.of(item) for item in value]
        if isinstance(value, tuple):
            return f"({', '.join(texts)}{',' * (len(texts) == 1)})"
        runs = [(text, len(list(run))) for text, run in groupby(texts)]
        # `*` repeats one object, so rows that are lists are written out.
        if len(texts) > FEW and len(runs) * 5 <= len(texts) and not any(isinstance(item, list) for item in value):
            return " + ".join(f"[{text}]" + (f" * {count}" if count > 1 else "") for text, count in runs)
        return f"[{', '.join(texts)}]"

    def _array(self, array: np.ndarray) -> str:
        """Code for an array. A large one that follows a simple pattern is written by that pattern."""
        is_usual = array.dtype in (int, float, bool) or array.dtype.kind == "U"
        dtype = "" if is_usual and array.size else f", dtype={str(array.dtype)!r}"
        if not array.size:
            return f"np.zeros({array.shape}{dtype})"
        if array.size > FEW and is_usual:
            if array.ndim == 2 and array.shape[1] == 1:
                return f"{self._array(array[:, 0])}[:, None]"
            if array.ndim == 2 and (array == array[:, :1]).all():
                return f"{self._array(array[:, :1])}.repeat({array.shape[1]}, axis=1)"
            if array.ndim == 1 and array.dtype.kind in "if" and (array == np.arange(len(array))).all():
                return f"np.arange({array.dtype.type(len(array)).item()})"
        items = array.astype(str) if array.dtype.kind == "M" else array
        return f"np.array({self.of(items.tolist())}{dtype})"

    def _generator(self, rng: np.random.Generator) -> str:
        """Code for a generator in the state of `rng`. One that has drawn needs statements of its own."""
        state, seed, *_ = generator_state(rng)
        made = f"np.random.default_rng({seed})"
        if np.random.default_rng(seed).bit_generator.state == state:
            return made
        self._generators += 1
        name = "used_rng" + (str(self._generators) if self._generators > 1 else "")
        self._need(f"{name} = {made}\n{name}.bit_generator.state = {state}")
        return name

    def _table(self, table: Any) -> str:
        self._need("import pandas as pd")
        labels = table.index.tolist()
        index = "" if labels == list(range(len(labels))) else f", index={self.of(labels)}"
        if table.ndim == 1:
            name = "" if table.name is None else f", name={self.of(table.name)}"
            return f"pd.Series({self._column(table)}{index}{name})"
        columns = ", ".join(f"{self.of(name)}: {self._column(column)}" for name, column in table.items())
        return f"pd.DataFrame({{{columns}}}{index})"

    def _column(self, column: Any) -> str:
        kind = str(column.dtype)
        if kind in ("int64", "float64", "bool", "object", "str"):
            return self.of(column.tolist())
        cells = column.astype(str) if column.dtype.kind in "mM" else column.astype(object)
        return f"pd.array({self.of(cells.astype(object).where(column.notna(), None).tolist())}, dtype={kind!r})"

    def _definition(self, value: Any) -> str:
        """The name of a function or class. The code of a hidden check may give an answer away, so it is never shown."""
        name, module = value.__name__.replace("<lambda>", "f"), value.__module__ or "builtins"
        about = " ".join((value.__doc__ or "").split("\n\n")[0].split())
        is_public = module == PUBLIC_MODULE
        if is_public and value.__qualname__ == name:
            self._need(f"from {module} import {name}" + (f"  # {about}" if about else ""))
        elif is_public and type(value) is FunctionType and value.__name__ == name and copy_of(value):
            self._need(textwrap.dedent(inspect.getsource(value)).rstrip())
        elif module.partition(".")[0] not in {"numpy", *sys.stdlib_module_names}:
            self._need(f"# To run this, write your own {name}" + (f": {about}" if about else "."))
        elif module != "builtins":
            self._need(f"from {module} import {name}")
        return str(name)
