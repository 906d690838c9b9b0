"""Arguments on their way to the code under test. They come from the course, so more than plain data may go."""

import dataclasses
import inspect
import sys
import textwrap
from functools import cache
from types import FunctionType
from typing import Any

import numpy as np

from .plain import Codec


class Arguments(Codec):
    """Also carries generators, and functions and dataclasses that need nothing but `np`, by their source."""

    def __init__(self) -> None:
        super().__init__(items=sys.maxsize, depth=sys.maxsize)

    def encode(self, value: Any, depth: int = 0) -> Any:
        if isinstance(value, np.random.Generator):
            return {"generator": generator_state(value)}
        if isinstance(value, FunctionType):
            return {"source": _source(value), "name": value.__name__}
        if hasattr(value, "__dataclass_fields__"):
            fields = [getattr(value, field.name) for field in dataclasses.fields(value)]
            return {"source": _source(value.__class__), "name": type(value).__name__, "fields": self.encode(fields)}
        return super().encode(value, depth)

    def decode(self, data: Any, depth: int = 0) -> Any:
        if isinstance(data, dict) and "generator" in data:
            return generator_from(data["generator"])
        if isinstance(data, dict) and "source" in data:
            made = _define(data["source"], data["name"])
            return made(*self.decode(data["fields"])) if "fields" in data else made
        return super().decode(data, depth)


def generator_state(rng: np.random.Generator) -> list[Any]:
    seeds: Any = rng.bit_generator.seed_seq
    return [rng.bit_generator.state, seeds.entropy, seeds.n_children_spawned]


def generator_from(saved: list[Any]) -> np.random.Generator:
    state, entropy, children = saved
    rng = np.random.default_rng(np.random.SeedSequence(entropy, n_children_spawned=children))
    rng.bit_generator.state = state
    return rng


def catch_up(rng: np.random.Generator, saved: Any) -> None:
    """Leave `rng` as the call left its copy, so that the next call draws new numbers."""
    state, _, children = saved
    rng.bit_generator.state = state
    if children:
        rng.spawn(min(max(children - generator_state(rng)[2], 0), 1000))


def snapshot(value: Any) -> Any:
    """Something that differs afterwards if a call changes `value`."""
    if isinstance(value, np.ndarray):
        return value.shape, value.dtype, value.tobytes()
    if isinstance(value, (list, tuple)):
        return [snapshot(item) for item in value]
    if isinstance(value, dict):
        return snapshot(list(value.items()))
    return value if isinstance(value, (int, float, str)) else id(value)


@cache
def _source(code: Any) -> str:
    return textwrap.dedent(inspect.getsource(code))


@cache
def _define(source: str, name: str) -> Any:
    names = {"__name__": __name__, "np": np, "dataclass": dataclasses.dataclass}
    exec(compile(source, "<course>", "exec"), names)
    return names[name]
