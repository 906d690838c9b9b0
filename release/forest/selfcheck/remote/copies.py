"""A course's function as code that another process can run, which spares a round trip for each call.

Only a function that needs nothing but its arguments and standard modules can be copied. Copies go one way: from
the course to the code under test.
"""

import base64
import builtins
import dataclasses
import dis
import hashlib
import importlib
import marshal
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from ..program.lesson import PUBLIC_CHECKS
from .libraries import is_standard

NAMES_A_GLOBAL = {"LOAD_GLOBAL", "STORE_GLOBAL", "DELETE_GLOBAL", "LOAD_NAME"}
BY_CHANCE = {"random", "time", "secrets", "os"}


@dataclass(frozen=True)
class Copy:
    packed: str
    file: str
    is_repeatable: bool  # The same arguments always give the same result.

    @cached_property
    def is_public(self) -> bool:
        return Path(self.file).name == PUBLIC_CHECKS

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.packed.encode()).hexdigest()[:16]


@lru_cache(maxsize=256)
def copy_of(function: FunctionType) -> Copy | None:
    """None if the function needs more than its arguments and standard modules."""
    if function.__closure__ or vars(function):
        return None
    codes = list(_codes(function.__code__))
    used = {step.argval for code in codes for step in dis.get_instructions(code) if step.opname in NAMES_A_GLOBAL}
    modules = {}
    for name in sorted(used - {function.__name__}):
        value = function.__globals__.get(name)
        if isinstance(value, ModuleType) and is_standard(value.__name__):
            modules[name] = value.__name__
        elif not hasattr(builtins, name) or (value is not None and name != "isinstance"):
            return None
    defaults = function.__defaults__, tuple((function.__kwdefaults__ or {}).items())
    try:
        hash(defaults)  # A list as a default could hold state.
        packed = marshal.dumps((_without_path(function.__code__), modules, *defaults))
    except (TypeError, ValueError):
        return None
    words = {word for code in codes for word in code.co_names} | {*".".join(modules.values()).split(".")}
    return Copy(base64.b64encode(packed).decode(), function.__code__.co_filename, words.isdisjoint(BY_CHANCE))


@lru_cache(maxsize=64)
def methods_of(kind: type) -> dict[str, Copy] | None:
    """Copies of a dataclass's methods. None unless it is nothing but fields and methods that can be copied."""
    fields = {field.name for field in dataclasses.fields(kind)}
    written = {name: value for name, value in vars(kind).items() if name not in fields and not _is_made(name, value)}
    copies = {name: copy for name, value in written.items() if type(value) is FunctionType and (copy := copy_of(value))}
    return copies if kind.__bases__ == (object,) and copies and len(copies) == len(written) else None


@cache
def function_from(packed: str) -> FunctionType:
    code, modules, defaults, keywords = marshal.loads(base64.b64decode(packed))
    names: dict[str, Any] = {name: importlib.import_module(module) for name, module in modules.items()}
    names |= {"__name__": "course", "__builtins__": builtins}
    function = names[code.co_name] = FunctionType(code, names, code.co_name, defaults)
    function.__kwdefaults__ = dict(keywords)
    return function


@cache
def class_from(name: str, fields: tuple[str, ...], methods: tuple[tuple[str, str], ...]) -> Any:
    return dataclasses.make_dataclass(name, fields, namespace={key: function_from(packed) for key, packed in methods})


def _is_made(name: str, value: Any) -> bool:
    """Whether a member was made by Python or by `dataclass`, rather than written by the author."""
    written = type(value) is FunctionType and not value.__code__.co_filename.startswith("<") and not vars(value)
    return name.startswith("__") and not (written and value.__module__ != "dataclasses")


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


def _without_path(code: CodeType) -> CodeType:
    constants = tuple(_without_path(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    return code.replace(co_filename="<course>", co_consts=constants)
