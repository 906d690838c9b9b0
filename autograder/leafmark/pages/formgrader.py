"""The notebook that formgrader shows. It is made afresh, so nothing that a student saved can run in the browser."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ..course.assignment import Assignment, Question, check_cell
from ..course.settings import MB
from ..scoring.result import Result
from ..selfcheck.program.cells import Cell, joined, member
from ..submissions.pictures import Picture, pasted_pictures, picture_in, with_labels
from ..submissions.written import work_by_question

MOST_SHOWN = 10 * MB
LONGEST_TEXT = 5000
MOST_TEXTS = 50
TOO_LARGE = "The rest is too large to show here. It is in `submitted/`."


def formgrader_notebook(assignment: Assignment, result: Result, cells: list[Cell]) -> str:
    """What needs a person first, then the autograded answers, then the student's own cells and saved plots."""
    about = assignment.metadata
    shown = [_held(result.review)] if result.review else []
    if result.notes:
        heading = "Needs attention" if result.status == "unreadable" else "Notes"
        shown.append(_markdown(f"## {heading}\n\n" + _fenced("\n".join(result.notes))))
    pasted = {picture.label: picture for cell in cells for picture in pasted_pictures(cell)}
    seen = {picture for cell in assignment.cells for picture in pasted_pictures(cell)}
    in_code = [question.name for question in assignment.questions if question.is_code]
    work = work_by_question(assignment, cells) if in_code else {}
    code_cells = {name: work[name].cells for name in in_code}
    for question in assignment.questions:
        written = result.written.get(question.name) or "(no answer)"
        pictures = [picture for label, picture in pasted.items() if label in written]
        seen.update(pictures)
        shown.append(_markdown(f"## Marked by hand: `{question.name}`\n\n{question.prompt}"))
        shown.append(_hand_marked(question, written, pictures, code_cells.get(question.name, []), about[question.name]))
    above = {id(cell) for found in code_cells.values() for cell in found}
    cells = [cell for cell in cells if id(cell) not in above]
    shown += _autograded(assignment, result)
    if others := list(_own_cells(assignment, cells, seen)):
        shown += [_markdown("## The student's other cells and saved plots"), *others]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    metadata = {"kernelspec": kernel, "language_info": {"name": "python"}}
    return json.dumps({"cells": shown, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4})


def _autograded(assignment: Assignment, result: Result) -> Iterator[dict[str, Any]]:
    """Each autograded answer, with its verdict in the cell that takes its mark."""
    yield _markdown("## Autograded answers")
    for name in assignment.lesson.answers:
        exercise = result.exercises.get(name)
        yield _code(exercise.code if exercise else "", [], assignment.metadata[name])
        if name in result.review:
            yield _held({name: result.review[name]})
        verdict = [_text(exercise.verdict.text())] if exercise else []
        yield _code(f'check("{name}")', verdict, assignment.metadata[check_cell(name)])


def _hand_marked(
    question: Question, written: str, pictures: list[Picture], cells: list[Cell], about: dict[str, Any]
) -> dict[str, Any]:
    """A hand-marked answer as one cell, so that all of the work stands beside the box for its mark."""
    if not question.is_code:
        return _markdown(_fenced(written) + _images(pictures), about)
    outputs, room = [], MOST_SHOWN
    for output in [*(output for cell in cells for output in _outputs(cell)), *map(_display, pictures)]:
        if (room := room - len(json.dumps(output))) < 0:
            outputs.append(_text(TOO_LARGE))
            break
        outputs.append(output)
    return _code(written, outputs, about)


def _held(review: dict[str, str]) -> dict[str, Any]:
    """A warning about held answers. Its HTML is one line, since Markdown would take up again after a blank one."""
    reasons = "".join(
        f"<p><b>{name} is held for review.</b> <span class='tex2jax_ignore'>{_inert(reason)}</span> "
        f"Typing its mark at <code>{check_cell(name)}</code> settles it.</p>"
        for name, reason in review.items()
    )
    return _markdown(f'<div class="alert alert-warning">{reasons}</div>')


def _inert(text: str) -> str:
    """Text on one line, in which neither HTML nor Markdown finds anything to interpret."""
    return re.sub(r"[^\w ]", lambda found: f"&#{ord(found[0])};", " ".join(text.split()))


def _own_cells(assignment: Assignment, cells: list[Cell], seen: set[Picture]) -> Iterator[dict[str, Any]]:
    """The cells that the student added or changed, and any with a picture that is not `seen` above."""
    given, room = {cell.text.strip() for cell in assignment.released_cells}, MOST_SHOWN
    shown_above = {*assignment.lesson.answers, *(question.name for question in assignment.questions)}
    for cell in cells:
        outputs = _outputs(cell)
        pictures = [picture for picture in pasted_pictures(cell) if picture not in seen]
        is_known = cell.text.strip() in given or cell.grade_id in shown_above
        if pictures or any("data" in output for output in outputs) or (cell.text.strip() and not is_known):
            text = with_labels(cell.text)[: 10 * LONGEST_TEXT]
            shown = _code(text, outputs) if cell.kind == "code" else _markdown(_fenced(text) + _images(pictures))
            if (room := room - len(json.dumps(shown))) < 0:
                yield _markdown(TOO_LARGE)
                return
            yield shown


def _outputs(cell: Cell) -> list[dict[str, Any]]:
    """Every plot, and the first of the texts."""
    found = enumerate(filter(None, map(_output, cell.outputs)))
    return [output for index, output in found if index < MOST_TEXTS or "data" in output]


def _display(picture: Picture) -> dict[str, Any]:
    return {"output_type": "display_data", "data": {"text/html": _image(picture)}, "metadata": {}}


def _output(output: Any) -> dict[str, Any] | None:
    data = member(output, "data", dict)
    if picture := picture_in(data):
        return _display(picture)
    if error := member(output, "ename", str):
        return _text(joined(f"{error}: {member(output, 'evalue', str)}")[:LONGEST_TEXT])
    text = joined(data.get("text/plain") or (output.get("text") if isinstance(output, dict) else ""))
    return _text(text[:LONGEST_TEXT]) if text else None


def _images(pictures: list[Picture]) -> str:
    text = ""
    for picture in pictures:
        if len(text) + len(picture.encoded) > MOST_SHOWN:
            return f"{text}\n\n{TOO_LARGE}"
        text += f"\n\n<div>{_image(picture)}</div>"
    return text


def _image(picture: Picture) -> str:
    """An img tag, inside which a picture cannot run a script even if it is SVG."""
    return f'<img src="data:{picture.kind};base64,{picture.encoded}" alt="A picture" style="max-width: 100%">'


def _text(text: str) -> dict[str, Any]:
    return {"output_type": "stream", "name": "stdout", "text": text}


def _fenced(text: str) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence}\n{text}\n{fence}"


def _markdown(text: str, nbgrader: dict[str, Any] | None = None) -> dict[str, Any]:
    return {"cell_type": "markdown", "source": text, "metadata": {"nbgrader": nbgrader} if nbgrader else {}}


def _code(text: str, outputs: list[dict[str, Any]], nbgrader: dict[str, Any] | None = None) -> dict[str, Any]:
    return _markdown(text, nbgrader) | {"cell_type": "code", "outputs": outputs, "execution_count": None}
