"""A bound on the steps of a loop, so that an edit which loops for ever is stopped at once, on any machine."""

import re
from collections import Counter

ENDLESS = re.compile(r"^(\s*while\b)(?!.*:=)", re.M)
ENDLESS_COUNT = re.compile(r"(?<=\bin )(?:itertools\.)?count\((\d*)\)")
BUILTIN = "__step__"


class TooManySteps(BaseException):
    pass


class Steps(Counter[int]):
    """How often each loop has gone round in this call."""

    def take(self, loop: int, most: int) -> bool:
        self[loop] += 1
        if self[loop] > most:
            raise TooManySteps
        return True


def bounded(code: str, most: int) -> str:
    """With the same lines, but no loop goes round more than `most` times."""
    code = ENDLESS.sub(lambda loop: f"{loop[1]} {BUILTIN}({loop.start()}, {most}) and", code)
    return ENDLESS_COUNT.sub(lambda loop: f"filter(lambda _: {BUILTIN}(-1, {most}), {loop[0]})", code)
