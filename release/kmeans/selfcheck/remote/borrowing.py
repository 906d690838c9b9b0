"""Counts the uses of objects between an answer and its stand-ins. A handle is never quite the object itself."""

from typing import Any

from .boundary import Data
from .handles import Answer, Handle, address_of


class Borrowings:
    def __init__(self, stand_ins: dict[str, Any]) -> None:
        self._stand_ins = [address_of(each) for each in stand_ins.values() if isinstance(each, Handle)]
        self.count = 0

    def note(self, lent: Any, message: Data) -> None:
        """Count a request about `lent`, or the reply to one, if it involves a stand-in's object."""
        if isinstance(lent, Handle) and any(each.sender() is address_of(lent).sender() for each in self._stand_ins):
            is_function = isinstance(lent, Answer) or address_of(lent).name == "function"
            is_call = is_function and message.get("do", "call") == "call"
            self.count += not is_call or _holds_an_object(message)


def _holds_an_object(data: Any) -> bool:
    """Whether encoded data holds a handle. A function does not count, since its handle does all that it can."""
    if isinstance(data, dict):
        return data.get("name") != "function" if "handle" in data else any(map(_holds_an_object, data.values()))
    return isinstance(data, list) and any(map(_holds_an_object, data))
