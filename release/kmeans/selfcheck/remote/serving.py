"""Replying to a host's own requests, which are about what was lent to it: a check's functions, and stand-ins."""

import json
from typing import Any

from .borrowing import Borrowings
from .boundary import Data, built_in_base
from .failure import CourseFault, Failure
from .lending import CannotCross, CheckEnd, Refused
from .remembering import Remembered
from .reply import Lost, Reply


class ReferenceFailure(CourseFault):
    """A reference answer gave no result."""

    def __init__(self, message: str, reply: Reply) -> None:
        super().__init__(message)
        self.reply = reply


class Server:
    """Serves the hosts of one runner. A host learns a result, or the kind of an error, and nothing more."""

    def __init__(self, stand_ins: dict[str, Any], served: Remembered) -> None:
        self.borrowings = Borrowings(stand_ins)
        self._served = served
        self._trouble: Exception | None = None

    def reply_to(self, message: bytes, end: CheckEnd) -> bytes:
        try:
            return self._carry_out(message, end)
        except Exception as error:
            return json.dumps(self._refusal(error) | end.last_news()).encode()

    def take_trouble(self) -> Exception | None:
        """What a lent function has raised for the check itself to hear of, since this was last asked."""
        trouble, self._trouble = self._trouble, None
        return trouble

    def _carry_out(self, message: bytes, end: CheckEnd) -> bytes:
        data = json.loads(message.decode())
        end.hear(data)
        name = end.repeatable_name(data["target"])
        named_request = name.encode() + message  # A handle's number stands for other things in other hosts.
        if name and (known := self._served.get(named_request)):
            return known
        self.borrowings.note(end.find(data["target"]), data)
        target = end.target_of(data)
        reply, is_plain = end.carry_out(data, target)
        if not is_plain:
            self.borrowings.note(target, reply)
        reply |= end.news()
        if not name or not is_plain or "news" in reply:
            return json.dumps(reply).encode()
        text = json.dumps(reply | {"repeatable": True}).encode()
        self._served.add(named_request, text)
        return text

    def _refusal(self, error: Exception) -> Data:
        base, text = built_in_base(error), "a function that the check passed in cannot work with these arguments"
        if isinstance(error, ReferenceFailure):
            if error.reply.is_costly:
                raise Lost(error.reply.stopped)
            base, text = error.reply.error_base, error.reply.error_text
        elif isinstance(error, Refused):
            text = str(error)
        elif isinstance(error, CannotCross):
            self._trouble = CourseFault(f"a function that it passes in returns {error}")
        elif isinstance(error, AssertionError) and not isinstance(error, Failure):  # The check asserts in there.
            self._trouble = error
        return {"stopped": "raised", "base": base, "text": text}
