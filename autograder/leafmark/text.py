"""Small pieces of text that several commands share."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count


def printable(text: str) -> str:
    """Replace control characters, which a terminal would obey in a student's text."""
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)


def counted(number: int, noun: str) -> str:
    """As in "1 mark" and "2 marks"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def titled(lists: Mapping[str, Sequence[str]]) -> list[str]:
    """Each list that has entries, under its title and their number."""
    lines = []
    for title, entries in lists.items():
        if entries:
            lines += [f"{title} ({len(entries)}):", *(f"  {entry}" for entry in entries)]
    return lines


def numbered(name: str) -> Iterator[str]:
    """name, name-2, name-3, …"""
    yield name
    yield from (f"{name}-{number}" for number in count(2))
