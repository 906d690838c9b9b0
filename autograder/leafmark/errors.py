class LeafmarkError(Exception):
    """A fault that the user can mend. The message names the cause and the fix, and needs no traceback."""


def printable(text: str) -> str:
    """For a terminal, which would obey the control characters in a student's text."""
    return "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)
