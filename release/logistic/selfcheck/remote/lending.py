"""The checks' end of the boundary: what they can lend to the code under test, and how little it can do with that."""

import dataclasses
import re
from collections.abc import Callable
from types import FunctionType
from typing import Any

from ..program.lesson import Limits
from .boundary import Data, End, name_of
from .copies import Copy, copy_of, methods_of
from .failure import CourseFault
from .handles import OPERATORS, Answer, Handle, Request, address_of
from .plain import Codec

# These lead from an object to its code.
INSIDES = re.compile(r"_|(gi|cr|ag|f|co|tb)_(frame|code|globals|locals|builtins|back|consts)$")
OPAQUE_KINDS = {"module", "frame", "code", "traceback"}
CAN_CROSS = "Pass plain data, a function, a dataclass, or something that an answer returned."


class CannotCross(CourseFault):
    def __init__(self, value: Any) -> None:
        super().__init__(f"an object of the class {type(value).__name__}, which cannot reach an answer. {CAN_CROSS}")


class Refused(AttributeError):
    pass


class CheckEnd(End):
    def __init__(self, send: Callable[[Request], Any], limits: Limits, is_trusted: bool) -> None:
        """Code that `is_trusted` is the course's own, and may have a copy of any function."""
        super().__init__(send)
        self.incoming_limits, self.is_trusted = limits, is_trusted

    def encode_other(self, value: Any, codec: Codec) -> Data:
        if type(value) is FunctionType and (copy := copy_of(value)) and copy.is_repeatable:
            self.keep(copy.key, value)
            if self._may_have(copy):
                return {"copy": copy.packed, "key": copy.key}
            return {"handle": copy.key, "name": "function", "can": ["call"], "repeatable": True}
        if _is_record(value):
            kind: Any = type(value)
            methods = methods_of(kind)
            if methods and all(map(self._may_have, methods.values())):
                fields = {field.name: codec.encode(getattr(value, field.name)) for field in dataclasses.fields(value)}
                packed = {name: copy.packed for name, copy in methods.items()}
                return {"record": type(value).__name__, "fields": fields, "methods": packed}
        elif not isinstance(value, Handle) and not callable(value):
            raise CannotCross(value)
        elif name_of(value) in OPAQUE_KINDS:
            raise Refused("that is not there when the checks run")
        data = super().encode_other(value, codec)
        return data | {"has_state": True} if isinstance(value, Handle) and address_of(value).has_state else data

    def decode_other(self, data: Data, codec: Codec) -> Any:
        if isinstance(key := data.get("yours"), str):  # A function whose result its code alone decides.
            return self.find(key)
        return super().decode_other(data, codec)

    def operators_of(self, value: Any) -> list[str]:
        """A handle is passed on with all that its object can do. What the check itself lends has no operators."""
        return super().operators_of(value) if isinstance(value, Handle) else []

    def target_of(self, data: Data) -> Any:
        """The lent object that a request is about. A function can be called, and nothing else."""
        target, operation = self.find(data["target"]), data["do"]
        if operation in ("get", "set") and INSIDES.match(data["args"][0]):
            raise Refused(f"{data['args'][0]} is not there when the checks run")
        is_reading = _is_record(target) and operation != "set" and operation not in OPERATORS
        is_allowed = isinstance(target, Handle) or is_reading or operation == "call"
        if not is_allowed:
            raise Refused("a function that a check passes in can only be called")
        return target

    def repeatable_name(self, key: int | str) -> str:
        """A lasting name for what was lent under `key`, if the same arguments always give it the same result."""
        target = self.find(key)
        if isinstance(target, Answer) and address_of(target).is_repeatable:
            return address_of(target).name
        return key if isinstance(key, str) else ""

    def _may_have(self, copy: Copy) -> bool:
        """Whether the other side may have a function's code. Students have the public checks anyway."""
        return self.is_trusted or copy.is_public


def packed_reader(reader: Any) -> str:
    """The code of a reader, which `through` runs in the other process."""
    if type(reader) is not FunctionType or not (copy := copy_of(reader)):
        name = getattr(reader, "__name__", reader)
        raise CourseFault(f"its reader {name} may use only its arguments, NumPy and the standard library's modules")
    return copy.packed


def _is_record(value: Any) -> bool:
    return not isinstance(value, Handle | type) and dataclasses.is_dataclass(value)
