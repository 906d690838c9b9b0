"""The written answers: in their own cells if those survive, otherwise wherever the student typed them."""

from ..course.assignment import TEXT_STUB, Assignment
from ..student.cells import Cell
from ..student.statements import statements


def written_answers(assignment: Assignment, cells: list[Cell]) -> dict[str, str]:
    """By question. An untouched answer is empty."""
    lesson = assignment.released_cells
    given = {line for cell in lesson if cell.kind != "code" for line in _lines(cell.text)}
    # A line of the lesson that stands in one cell only shows how far into the lesson we are.
    places: dict[str, int | None] = {}
    for index, cell in enumerate(lesson):
        for line in _lines(cell.text):
            places[line] = index if places.get(line, index) == index else None
    ids = {cell.grade_id: index for index, cell in enumerate(lesson) if cell.grade_id}
    questions = {ids[question.name]: question.name for question in assignment.questions}

    tagged: dict[str, str] = {}
    nearby: dict[str, list[str]] = {name: [] for name in questions.values()}
    elsewhere: list[str] = []
    place = -1
    for cell in cells:
        new_lines = [line for line in cell.text.split("\n") if _squeezed(line) not in given]
        own = "\n".join(new_lines).replace(TEXT_STUB, "").strip()
        if cell.grade_id in nearby:
            place = ids[cell.grade_id]
            tagged[cell.grade_id] = _join([tagged.get(cell.grade_id, ""), own])
        elif cell.kind != "code":
            known = [found for line in _lines(cell.text) if (found := places.get(line)) is not None]
            place = known[0] if known else place
            near = next((questions[p] for p in (place, place + 1) if p in questions), None)
            (nearby[near] if near else elsewhere).append(own)
            place = known[-1] if known else place
        elif questions and place + 1 >= min(questions) and not cell.grade_id and _is_prose(cell.text):
            elsewhere.append(cell.text.strip())  # A new cell is a code cell until it is changed.

    # With nothing at the question, a person had better read the rest than the student get a silent 0.
    return {name: _join([tagged.get(name, ""), *texts]) or _join(elsewhere) for name, texts in nearby.items()}


def _is_prose(code: str) -> bool:
    """Only comments, strings, or words that are not Python."""
    return all((s.error and not s.binds) or s.text.startswith(("'", '"')) for s in statements(code))


def _lines(text: str) -> list[str]:
    return [_squeezed(line) for line in text.split("\n") if line.strip()]


def _squeezed(line: str) -> str:
    return " ".join(line.split())


def _join(texts: list[str]) -> str:
    return "\n\n".join(dict.fromkeys(filter(None, texts)))
