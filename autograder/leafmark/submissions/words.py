"""Telling words from code in a code cell. The cell need not be Python, so this goes by the look of each line."""

import keyword
import re
from collections.abc import Iterator, Set
from dataclasses import dataclass
from itertools import pairwise

COMMENT_OR_STRING = re.compile(
    r"""#.*|(?:\b[rbfuRBFU]{1,2})?(?:("{3}|'{3})(?s:\\.|.)*?(?:\1|\Z)|(["'])(?:\\.|(?!\2).)*\2?)"""
)
KEYWORDS = {*keyword.kwlist, *keyword.softkwlist}
# Shell commands, magics and the messages of errors are all addressed to the machine.
FOR_THE_MACHINE = re.compile(r"\s*(?:[!%]|get_ipython\(|raise \w+\(|assert |import |from \S+ import )")
OPERATOR = re.compile(r"[=()\[\]{}<>*/+%@|\\]")
UNSPACED = "\u0e00-\u0eff\u3040-\u9fff"  # Thai, Japanese and Chinese put no spaces between words.


@dataclass(frozen=True)
class Passage:
    """A comment, a string, or a line that is not code at all."""

    text: str
    line: int  # Where it starts, from 0.
    is_string: bool = False


def passages(code: str, names: Set[str]) -> Iterator[Passage]:
    """The words in a code cell. `names` are those that the notebook defines: such a name alone is code."""
    lines, number, counted = code.split("\n"), 0, 0
    for found in COMMENT_OR_STRING.finditer(code):
        number += code.count("\n", counted, found.start())
        counted = found.start()
        if found[0].startswith("#"):
            if _is_prose(found[0].lstrip("# \t"), names):
                yield Passage(found[0], number)
        elif not FOR_THE_MACHINE.match(lines[number]):
            yield Passage(found[0], number, is_string=True)
    rest = COMMENT_OR_STRING.sub(lambda found: "''" + "\n" * found[0].count("\n"), code)
    for number, line in enumerate(rest.split("\n")):
        if _is_prose(line, names):
            yield Passage(lines[number], number)


def word_count(text: str) -> int:
    spaced = re.sub(f"[{UNSPACED}]", r" \g<0> ", text)
    return sum(any(map(str.isalnum, part)) for part in spaced.split())


def _is_prose(line: str, names: Set[str]) -> bool:
    if FOR_THE_MACHINE.match(line):
        return False
    # Python never has two names side by side.
    words = [part if part.isalpha() and part not in KEYWORDS else "" for part in re.split(r"[ \t]+|(\W)", line) if part]
    if any(first and second for first, second in pairwise(words)):
        return True
    if line[:1].isspace() or line.rstrip().endswith(":") or OPERATOR.search(line):
        return bool(re.search(f"[{UNSPACED}]{{4}}", line))
    first = next((word for word in re.findall(r"\w+", line) if word not in KEYWORDS), None)
    return first is not None and first not in names
