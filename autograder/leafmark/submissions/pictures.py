"""A cell's saved plots, and the pictures pasted into it: Jupyter attaches those, and Colab writes them in the text."""

import base64
import re
from dataclasses import dataclass, replace
from typing import Literal

from ..course.files import digest
from ..selfcheck.program.cells import Cell, joined, member

KIND = r"image/[\w.+-]{1,40}"
BASE64 = r"[A-Za-z0-9+/=]+"
IN_TEXT = re.compile(rf"data:({KIND});base64,({BASE64})", re.A)
LABEL = re.compile(r"\[(Saved plot|Pasted picture) \w{8}: formgrader shows it\]")


@dataclass(frozen=True)
class Picture:
    """A picture in base64. `kind` and `encoded` are safe inside an HTML attribute."""

    kind: str
    encoded: str
    origin: Literal["Pasted picture", "Saved plot"] = "Pasted picture"

    @property
    def label(self) -> str:
        """Stands for the picture where only text fits. It changes when the picture does."""
        return f"[{self.origin} {digest([self.encoded])[:8]}: formgrader shows it]"


def picture_in(bundle: object) -> Picture | None:
    """The picture in an attachment or an output, which holds one thing in several forms."""
    for kind, content in bundle.items() if isinstance(bundle, dict) else ():
        if re.fullmatch(KIND, kind, re.A):
            text = joined(content)
            encoded = base64.b64encode(text.encode()).decode() if "<svg" in text else "".join(text.split())
            if re.fullmatch(BASE64, encoded):
                return Picture(kind, encoded)
    return None


def pasted_pictures(cell: Cell) -> list[Picture]:
    attached = filter(None, map(picture_in, cell.attachments.values()))
    return [*attached, *(Picture(kind, encoded) for kind, encoded in IN_TEXT.findall(cell.text))]


def saved_plots(cell: Cell) -> list[Picture]:
    found = filter(None, (picture_in(member(output, "data", dict)) for output in cell.outputs))
    return [replace(picture, origin="Saved plot") for picture in found]


def worded_for_student(text: str) -> str:
    """Reword pictures' labels for a student, who has no formgrader. The stored text stays as it is."""
    return LABEL.sub(r"[\1: it is in the notebook that you handed in]", text)


def with_labels(text: str) -> str:
    return IN_TEXT.sub(lambda found: Picture(found[1], found[2]).label, text)
