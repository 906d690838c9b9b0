"""What the test cells of an ordinary assignment found, read from the notebooks that nbgrader ran."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..course.ordinary import cell_name
from ..gradebook.standing import Mark
from ..selfcheck.judge.verdict import Finding, Verdict

RULE = "Its tests pass."
COLOUR = re.compile(r"\x1b\[[\d;]*m")
FAILING_LINE = re.compile(r"^-*> *\d+ (.*)", re.MULTILINE)  # IPython points at it with an arrow.


def ordinary_verdicts(folder: Path, marks: dict[str, Mark]) -> list[tuple[Verdict, str]]:
    """A verdict for each test cell in `marks`, with the code of the answer above it."""
    found = {name: (verdict, code) for path in folder.glob("[!.]*.ipynb") for name, verdict, code in _read(path)}
    verdicts = []
    for name, mark in marks.items():
        verdict, code = found.get(name, (None, ""))
        if mark.auto is None:
            continue
        if mark.auto < mark.maximum:
            verdict = verdict or _wrong(name, "", f"scored {mark.auto:g} of {mark.maximum:g}")
        elif mark.maximum or not verdict:  # The mark decides, unless the cell has no points.
            verdict = Verdict(name, "passed")
        verdicts.append((verdict, code))
    return verdicts


def _read(path: Path) -> Iterator[tuple[str, Verdict | None, str]]:
    """Each test cell's name, its verdict if it raised an error, and the answer above it."""
    code, is_stub = "", False
    try:
        for cell in json.loads(path.read_bytes())["cells"]:
            about = cell["metadata"].get("nbgrader", {})
            error = next((out for out in cell.get("outputs", []) if out["output_type"] == "error"), None)
            if about.get("solution") and cell["cell_type"] == "code":
                code, is_stub = "".join(cell["source"]), _is_from_a_stub(error)
            elif about.get("grade"):
                name = cell_name(path.stem, about["grade_id"])
                yield name, error and _of_error(name, error, is_stub), code
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return  # The gradebook still says which cells failed.


def _of_error(name: str, error: dict[str, Any], is_stub: bool) -> Verdict:
    if is_stub or _is_from_a_stub(error):
        return Verdict(name, "not_started")
    line = FAILING_LINE.search(COLOUR.sub("", "\n".join(error["traceback"])))
    return _wrong(name, line[1].strip() if line else "", f"raised {error['ename']}: {error['evalue']}".rstrip(": "))


def _is_from_a_stub(error: dict[str, Any] | None) -> bool:
    return error is not None and error["ename"] == "NotImplementedError"


def _wrong(name: str, call: str, problem: str) -> Verdict:
    return Verdict(name, "wrong", [Finding(name, RULE, "main", "failed", call, problem)], "Fails its tests")
