"""What a call did to its arguments. It works on copies, so the caller's own must be brought up to date."""

from typing import Any

import numpy as np

from .frames import encode_table, is_from_pandas, is_table
from .plain import generator_state

MOST_SPAWNED = 1000


def snapshot(value: Any) -> Any:
    """Something that differs afterwards if a call changes `value`."""
    if isinstance(value, np.ndarray):
        return value.shape, value.dtype, snapshot(value.tolist()) if value.dtype.hasobject else value.tobytes()
    if isinstance(value, list | tuple):
        return [snapshot(item) for item in value]
    if isinstance(value, dict):
        return snapshot(list(value.items()))
    if isinstance(value, set | bytearray):
        return value.copy()
    if isinstance(value, int | float | str | range | np.generic):
        return value if value == value else "nan"
    return (is_from_pandas(value) and encode_table(value, snapshot)) or id(value)


def update(old: Any, new: Any) -> Any:
    """Make `old` hold what `new` holds, and give it back. Where that cannot be done, give `new`."""
    if type(old) is not type(new):
        return new
    if isinstance(old, np.ndarray) and (old.shape, old.dtype) == (new.shape, new.dtype):
        old[...] = new
    elif isinstance(old, list):
        old[:] = [*map(update, old, new), *new[len(old) :]]
    elif isinstance(old, dict):
        merged = {key: update(old.get(key), value) for key, value in new.items()}
        old.clear()
        dict.update(old, merged)
    elif isinstance(old, tuple) and len(old) == len(new):
        return old if all([update(*pair) is pair[0] for pair in zip(old, new)]) else new  # noqa: C419  Each one.
    elif isinstance(old, set):
        old.clear()
        old.update(new)
    elif is_table(old):
        old.__init__(new)
    else:
        return new
    return old


def catch_up(rng: np.random.Generator, saved: Any) -> None:
    """Leave `rng` as the call left its copy, so that the next call draws new numbers."""
    state, *_, children = saved
    rng.bit_generator.state = state
    if children:
        rng.spawn(min(max(children - generator_state(rng)[-1], 0), MOST_SPAWNED))
