"""Values that cross between two processes exactly, as JSON. Never a pickle."""

import math
from binascii import a2b_base64, b2a_base64
from collections import Counter, OrderedDict, deque, namedtuple
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from types import NotImplementedType
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np
from numpy.lib.format import descr_to_dtype, dtype_to_descr

from ..program.lesson import Limits
from .frames import decode_table, encode_table, is_from_pandas, is_mutable

if TYPE_CHECKING:
    from .twins import Twins

MB = 1_000_000
# A subclass crosses as the first of these that it derives from.
COLLECTIONS: dict[str, Any] = {kind.__name__: kind for kind in (tuple, set, frozenset, deque)}
MAPPINGS: dict[str, Any] = {kind.__name__: kind for kind in (Counter, OrderedDict, dict)}
# A view crosses as the same view of a dict that is made for it.
VIEWS: dict[str, Any] = {
    "dict_keys": lambda items: dict.fromkeys(items).keys(),
    "dict_values": lambda items: dict(enumerate(items)).values(),
    "dict_items": lambda items: dict(items).items(),
}
VIEW_KINDS: tuple[Any, ...] = type({}.keys()), type({}.values()), type({}.items())
# Most results are made of these, so they have a short form of their own.
COMMON_SCALARS: dict[str, Any] = {"float64": np.float64, "int64": np.int64}
SAME_IN_JSON = {float, bool, type(None)}
LONGEST_NUMBER = 3000  # Digits. Python refuses to print many more.


class TooBig(ValueError):
    """A value is past the limit on its size or its depth, or contains itself."""


class Others(Protocol):
    """What becomes of every other value."""

    def stays_behind(self, value: Any) -> bool: ...
    def encode_other(self, value: Any, codec: "Codec") -> Any: ...
    def decode_other(self, data: Any, codec: "Codec") -> Any: ...


class Codec:
    """Encodes or decodes the values of one message, within `limits` if there are any."""

    def __init__(
        self, others: Others, limits: Limits | None = None, twins: "Twins | None" = None, fixes: bool = False
    ) -> None:
        """With `twins`, mutable values become twins of their copies: fixed ones if it `fixes`."""
        self.others, self.twins, self.fixes, self.depth = others, twins, fixes, 0
        self.items = limits.result_items if limits else math.inf
        self.size = limits.result_mb * MB if limits else math.inf
        self.deepest = limits.result_depth if limits else math.inf
        self.is_plain = True  # Until something stays behind, whose state the message does not show.

    def encode(self, value: Any) -> Any:
        if type(value) in SAME_IN_JSON:
            return value
        data = self.encode_content(value)
        if self.twins is None or not is_mutable(value) or self.others.stays_behind(value):
            return data
        key, is_fixed = self.twins.key_for(value, self.fixes)
        return {"twin": key, "fixed": is_fixed, "content": data}

    def encode_content(self, value: Any) -> Any:
        kind = type(value)
        if kind in SAME_IN_JSON or (kind is int and abs(value) < 2**63):
            return value
        if kind is np.float64 or kind is np.int64:
            self._spend(8)
            return {kind.__name__: value.item()}
        if kind is np.ndarray and not value.dtype.hasobject:
            return self._encode_array(value)
        self._enter()
        data = self.others.encode_other(value, self) if self.others.stays_behind(value) else self._encode(value)
        self.depth -= 1
        return data

    def decode(self, data: Any) -> Any:
        """Raises ValueError, TypeError and their like on anything that `encode` could not have made."""
        kind = type(data)
        if kind is not list and kind is not dict:
            return data.encode(errors="replace").decode() if kind is str else data
        if kind is dict and "twin" in data and self.twins is not None:
            if not is_mutable(value := self.decode(data["content"])):
                raise ValueError("not a twin")
            return self.twins.twin_for(data["twin"], value, data["fixed"] is True)
        self._enter()
        value = self._each(self.decode, data) if kind is list else self._decode(data)
        self.depth -= 1
        return value

    def _encode(self, value: Any) -> Any:
        if isinstance(value, list):
            return self._each(self.encode, value)
        if type(value) is tuple:  # The commonest of the COLLECTIONS.
            return {"collection": "tuple", "items": self._each(self.encode, value)}
        if isinstance(value, np.ndarray | np.generic):
            return self._encode_numpy(value)
        if isinstance(value, tuple) and hasattr(value, "_fields"):
            return {"named": type(value).__name__, "fields": [*value._fields], "items": self._each(self.encode, value)}
        for name, kind in COLLECTIONS.items():
            if isinstance(value, kind):
                return {"collection": name, "items": self._each(self.encode, value)}
        for name, kind in MAPPINGS.items():
            if isinstance(value, kind):
                keys, values = self.encode_content([*value]), self.encode_content([*value.values()])
                return {"mapping": name, "keys": keys, "values": values}
        for view in VIEW_KINDS:
            if isinstance(value, view):
                return {"view": view.__name__, "items": self._each(self.encode, value)}
        if is_from_pandas(value) and (table := encode_table(value, self._encode_part)):
            return {"pandas": table}
        return self._encode_single(value)

    def _encode_part(self, part: Any) -> Any:
        """What a table or an array is taken apart into has no twin of its own."""
        twins, self.twins = self.twins, None
        try:
            return self.encode(part)
        finally:
            self.twins = twins

    def _encode_single(self, value: Any) -> Any:
        match value:
            case str():
                self._spend(len(value))
                return str.__str__(value)
            case bytes() | bytearray():
                self._spend(len(value))
                return {"bytes": b2a_base64(value, newline=False).decode(), "mutable": isinstance(value, bytearray)}
            case int() | float():
                return {"int": hex(value)} if isinstance(value, int) else float(value)
            case complex():
                return {"complex": [value.real, value.imag]}
            case Fraction():
                return {"fraction": [hex(value.numerator), hex(value.denominator)]}
            case Decimal():
                return {"decimal": str(value)}
            case range():
                return {"range": [value.start, value.stop, value.step]}
            case NotImplementedType():  # An operator's way to decline.
                return {"declined": True}
            case slice():
                return {"slice": self._encode_part([value.start, value.stop, value.step])}
            case np.random.Generator() if is_usual_generator(value):
                return {"generator": generator_state(value)}
        return self.others.encode_other(value, self)

    def _encode_numpy(self, value: Any) -> Any:
        if is_masked(value):
            parts = [value.data, np.ma.getmaskarray(value), value.fill_value] if value is not np.ma.masked else []
            return {"masked": self._encode_part(parts)}
        array = np.asarray(value)
        if array.dtype.hasobject:
            self._spend(8 * array.size)
            cells = array.ravel().tolist()
            if all(type(cell) is str for cell in cells):  # A column of text is as cheap as one of numbers.
                self._spend(sum(map(len, cells)))
                return {"texts": cells, "shape": array.shape}
            return {"objects": self._encode_part(cells), "shape": array.shape}
        return self._encode_array(array) | ({"scalar": True} if isinstance(value, np.generic) else {})

    def _encode_array(self, array: np.ndarray) -> dict[str, Any]:
        self._spend(array.nbytes)
        dtype = array.dtype.str if array.dtype.names is None else dtype_to_descr(array.dtype)
        return {"array": b2a_base64(array.tobytes(), newline=False).decode(), "dtype": dtype, "shape": array.shape}

    def _decode(self, data: dict[str, Any]) -> Any:
        """Matching patterns is slow, so the commonest kinds are told by their first key."""
        kind = next(iter(data), "")
        if kind == "array":
            return self._decode_array(data)
        if kind in COMMON_SCALARS and type(data[kind]) in (float, int):
            self._spend(8)
            return COMMON_SCALARS[kind](data[kind])
        if kind == "collection" and type(data["items"]) is list:
            return COLLECTIONS[data[kind]](self._each(self.decode, data["items"]))
        if kind in ("handle", "yours", "copy", "record"):
            return self.others.decode_other(data, self)
        return self._decode_container(data)

    def _decode_array(self, data: dict[str, Any]) -> Any:
        described, shape = data["dtype"], list(data["shape"])
        dtype = np.dtype(described) if isinstance(described, str) else descr_to_dtype(_as_descr(described))
        # An empty array can claim any shape. NumPy itself refuses to fill one with pointers.
        self._spend(max(dtype.itemsize, 1) * math.prod([max(size, 1) for size in shape]))
        array = np.frombuffer(bytearray(a2b_base64(data["array"])), dtype).reshape(shape)
        return array[()] if "scalar" in data else array

    def _decode_container(self, data: dict[str, Any]) -> Any:
        match data:
            case {"mapping": str(name), "keys": list(keys), "values": list(values)}:
                pairs = zip(self.decode(keys), self.decode(values), strict=True)
                return MAPPINGS[name]({key: value for key, value in pairs})  # noqa: C416  An alarm can stop this form.
            case {"named": str(name), "fields": list(fields), "items": list(items)} if len(fields) < 256:
                return _named_tuple(name, tuple(fields))(*self._each(self.decode, items))
            case {"objects": list(cells), "shape": list(shape)} | {"texts": list(cells), "shape": list(shape)}:
                self._spend(8 * math.prod(max(size, 1) for size in shape))
                decoded = self.decode(cells) if "objects" in data else map(str.__str__, cells)
                return np.fromiter(decoded, dtype=object).reshape(shape)
            case {"view": str(name), "items": list(items)}:
                return VIEWS[name](self._each(self.decode, items))
            case {"masked": list(parts)}:
                return _masked(self.decode(parts))
            case {"pandas": table}:
                return decode_table(table, self.decode)
        return self._decode_single(data)

    def _decode_single(self, data: dict[str, Any]) -> Any:
        match data:
            case {"bytes": str(raw), "mutable": is_mutable}:
                return (bytearray if is_mutable else bytes)(a2b_base64(raw))
            case {"int": str(digits)}:
                return _whole(digits)
            case {"complex": [float(real), float(imaginary)]}:
                return complex(real, imaginary)
            case {"fraction": [str(above), str(below)]}:
                return Fraction(_whole(above), _whole(below))
            case {"decimal": str(digits)} if abs(Decimal(digits).adjusted()) + len(digits) < LONGEST_NUMBER:
                return Decimal(digits)
            case {"range": [int(start), int(stop), int(step)]}:
                self._spend(8 * len(range(start, stop, step)))
                return range(start, stop, step)
            case {"declined": True}:
                return NotImplemented
            case {"slice": list(parts)}:
                return slice(*self.decode(parts))
            case {"generator": list(state)}:
                return generator_from(state)
        return self.others.decode_other(data, self)

    def _each(self, convert: Any, items: Any) -> list[Any]:
        self.items -= len(items)
        if self.items < 0:
            raise TooBig
        return list(map(convert, items))

    def _enter(self) -> None:
        self.depth += 1
        if self.depth > self.deepest:
            raise TooBig

    def _spend(self, size: float) -> None:
        self.size -= size
        if self.size < 0:
            raise TooBig


def is_usual_generator(rng: np.random.Generator) -> bool:
    """Whether it is of the kind that `default_rng` makes, which `generator_from` can make again."""
    return type(rng.bit_generator) is np.random.PCG64


def generator_state(rng: np.random.Generator) -> list[Any]:
    seeds: Any = rng.bit_generator.seed_seq
    entropy = seeds.entropy if isinstance(seeds.entropy, int) else np.asarray(seeds.entropy).tolist()
    return [rng.bit_generator.state, entropy, seeds.spawn_key, seeds.n_children_spawned]


def generator_from(saved: list[Any]) -> np.random.Generator:
    state, entropy, spawn_key, children = saved
    rng = np.random.default_rng(np.random.SeedSequence(entropy, spawn_key=spawn_key, n_children_spawned=children))
    rng.bit_generator.state = state
    return rng


def is_masked(value: Any) -> bool:
    """np.ma is slow to load, so only a subclass of the array is looked at."""
    return type(value) is not np.ndarray and isinstance(value, np.ndarray) and isinstance(value, np.ma.MaskedArray)


def _masked(parts: list[Any]) -> Any:
    match parts:
        case []:
            return np.ma.masked
        case [np.ndarray() as data, np.ndarray() as mask, fill] if data.shape == mask.shape:
            return np.ma.array(data, mask=mask, fill_value=fill)
    raise ValueError("not a masked array")


def _whole(digits: str) -> int:
    if len(digits) > LONGEST_NUMBER:
        raise TooBig
    return int(digits, 16)


def _as_descr(fields: list[Any]) -> Any:
    """JSON has made lists of the tuples."""
    return [
        (name, kind if isinstance(kind, str) else _as_descr(kind), *map(tuple, more)) for name, kind, *more in fields
    ]


@lru_cache(maxsize=64)
def _named_tuple(name: str, fields: tuple[str, ...]) -> Any:
    return namedtuple(name, fields, rename=True)
