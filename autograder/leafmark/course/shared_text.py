"""What every lesson repeats. A source notebook names such a text on a line of its own, and the build fills it in."""

import re
from pathlib import Path

TEXTS = {path.stem.replace("_", " "): path for path in sorted(Path(__file__).with_name("shared").glob("*.*"))}
# A comment, in Markdown or in Python.
MENTION = re.compile(r"^(?:<!--|#) leafmark: (.*?)(?: -->)? *$", re.M)


def with_shared_text(cell: str) -> str:
    """Fill in the shared texts that a cell names. A line that names none is the author's own comment, and stays."""

    def text_for(mention: re.Match[str]) -> str:
        path = TEXTS.get(mention[1])
        return path.read_text("utf-8").rstrip() if path else mention[0]

    return MENTION.sub(text_for, cell)
