"""What a call did to its arguments. It works on copies, so the caller's own must be brought up to date."""

import operator
from collections import deque
from copy import deepcopy
from typing import Any

import numpy as np

from .frames import encode_table, is_from_pandas, is_mutable, is_table
from .plain import generator_from, generator_state, is_masked, is_usual_generator

MOST_SPAWNED = 1000
UNCHANGING = {int, float, str, bool, np.float64, np.int64}  # The commonest, which are looked for first.


def snapshot(value: Any) -> Any:
    """Something that differs afterwards if a call changes `value`."""
    if type(value) in UNCHANGING:
        return value if value == value else "nan"
    if isinstance(value, np.ndarray):
        if type(value) is not np.ndarray and is_masked(value):
            return snapshot([value.data, np.ma.getmaskarray(value)])
        return value.shape, value.dtype, snapshot(value.tolist()) if value.dtype.hasobject else value.tobytes()
    if type(value) is tuple and UNCHANGING.issuperset(map(type, value)):
        return value
    if isinstance(value, (list, tuple, deque)):
        if len(value) > 20 and set(map(type, value)) <= {str, int}:  # Quick for a column of text.
            return list(value)
        return list(map(snapshot, value))
    if isinstance(value, dict):
        return snapshot(list(value.items()))
    if isinstance(value, set | bytearray):
        return value.copy()
    if isinstance(value, int | float | str | range | np.generic):
        return value if value == value else "nan"
    return (is_from_pandas(value) and encode_table(value, snapshot)) or id(value)


def copied(value: Any) -> Any:
    """`value` as it is now, for the record. Handles and functions stay themselves."""
    if isinstance(value, dict):
        return {key: copied(item) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(copied, value))
    if isinstance(value, np.random.Generator):
        return generator_from(generator_state(value)) if is_usual_generator(value) else deepcopy(value)
    return value.copy() if is_mutable(value) else value


def refill(old: Any, new: Any) -> bool:
    """Make `old` hold the very things that `new` holds, if that can be done."""
    if isinstance(old, np.ndarray) and isinstance(new, np.ndarray):
        if (old.shape, old.dtype) != (new.shape, new.dtype) or not old.flags.writeable:
            return False
        old[...] = new
    elif not isinstance(old, type(new)) or not is_mutable(new):
        return False
    elif is_table(old):
        old.__init__(new)
    elif isinstance(old, dict):
        old.clear()
        for key, item in new.items():
            old[key] = item
    else:
        old.clear()
        (old.update if isinstance(old, set) else old.extend)(new)
    return True


def update(old: Any, new: Any) -> Any:
    """Make `old` equal to `new` at every depth, and give it back. Where that cannot be done, give `new`."""
    if type(old) is not type(new):
        return new
    if isinstance(old, tuple) and len(old) == len(new):
        updated = list(map(update, old, new))
        return old if all(map(operator.is_, updated, old)) else new
    if isinstance(old, list):
        new = [*map(update, old, new), *new[len(old) :]]
    elif isinstance(old, dict):
        new = {key: update(old.get(key), value) for key, value in new.items()}
    return old if refill(old, new) else new


def catch_up(rng: np.random.Generator, saved: Any) -> None:
    """Leave `rng` as the call left its copy, so that the next call draws new numbers."""
    state, *_, children = saved
    rng.bit_generator.state = state
    if children:
        rng.spawn(min(max(children - generator_state(rng)[-1], 0), MOST_SPAWNED))
