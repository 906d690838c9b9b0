"""What every lesson repeats. A source notebook names such a text on a line of its own, and the build fills it in."""

import re
from pathlib import Path

TEXTS = {path.stem.replace("_", " "): path for path in sorted(Path(__file__).with_name("shared").glob("*.*"))}
# A comment, in Markdown or in Python.
MENTION = re.compile(r"^(?:<!--|#) leafmark: (.*?)(?: -->)? *$", re.M)


def with_shared_text(cell: str) -> str:
    """Fill in the shared texts that a cell names. Raises ValueError for an unknown name."""

    def text_for(mention: re.Match[str]) -> str:
        if (name := mention[1]) not in TEXTS:
            raise ValueError(f"the line {mention[0]!r} names no shared text. There are: {', '.join(TEXTS)}.")
        return TEXTS[name].read_text("utf-8").rstrip()

    return MENTION.sub(text_for, cell)
