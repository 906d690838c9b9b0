"""Which hand-marked question each of a student's cells belongs to: by its id, or else by where it stands."""

from itertools import accumulate

from ..course.assignment import Assignment, Question
from ..selfcheck.program.cells import Cell
from ..selfcheck.program.program import defines
from .pictures import saved_plots


class Placer:
    """Follows a notebook through the lesson. Give `question_of` its cells in order."""

    def __init__(self, assignment: Assignment, cells: list[Cell]) -> None:
        self.assignment = assignment
        self.given = assignment.released_cells  # The lesson's cells. A place is an index into these.
        self.place = -1  # The lesson's cell that we have come to.
        self.ids = {cell.grade_id: index for index, cell in enumerate(self.given) if cell.grade_id}
        self.questions = {self.ids[question.name]: question for question in assignment.questions}
        self.lines = [lines_of(cell.text) for cell in self.given]
        self.prose = [cell.kind != "code" and index not in self.questions for index, cell in enumerate(self.given)]
        self.sections = [*accumulate(self.prose), 0]  # Each cell of prose begins one. The last entry is for place -1.
        # The questions whose id no cell of the student's carries.
        self.lost = self.questions.keys() - {self.ids.get(cell.grade_id) for cell in cells}
        # A line of the lesson that stands in one cell only shows how far into the lesson we are.
        self.places: dict[str, int | None] = {}
        for index, lines in enumerate(self.lines):
            for line in lines:
                self.places[line] = index if self.places.get(line, index) == index else None

    @property
    def is_asked(self) -> bool:
        """Whether a question that wants words has come up."""
        return any(index <= self.place + 1 and not question.is_code for index, question in self.questions.items())

    def question_of(self, cell: Cell) -> Question | None:
        if (index := self.ids.get(cell.grade_id, -1)) in self.questions:
            self.place = index
            return self.questions[index]
        known = self._known(cell)
        if known:
            self.place = known[0]
        chosen = self._nearest(cell, is_new=not known)
        if known:
            self.place = known[-1]
        return None if chosen is None else self.questions[chosen]

    def is_free_code(self, cell: Cell) -> bool:
        """Whether it is code that neither the lesson gave nor an autograded answer accounts for."""
        if cell.kind != "code" or cell.grade_id in self.ids:
            return False
        lines = lines_of(cell.text)
        is_answer = any(defines(cell.text, *answer) for answer in self.assignment.lesson.answers.items())
        if is_answer and not saved_plots(cell):  # Code that draws may well assign to a value's name.
            return False
        return any(lines == self.lines[index] for index in self.questions) or not self.places.keys() >= set(lines)

    def _known(self, cell: Cell) -> list[int]:
        """The lesson's cells that this one shows."""
        lines = lines_of(cell.text)
        found = [index for line in lines if (index := self.places.get(line)) is not None]
        if cell.kind == "code":
            return [index for index in found if index in self.lost and self.questions[index].is_code]
        ahead = range(self.place + 1, len(self.given))  # Two questions may be asked in the same words.
        return found or [index for index in ahead if self.prose[index] and self.lines[index] == lines][:1]

    def _nearest(self, cell: Cell, is_new: bool) -> int | None:
        """The nearest question under the same prose. Those that lost their ids take one new cell each."""
        is_code = self.is_free_code(cell)
        here = [index for index in self.questions if self.sections[index] == self.sections[self.place]]
        fitting = [index for index in here if self.questions[index].is_code == is_code] or here
        could_be_its_cell = is_new and cell.text.strip() and (is_code or cell.kind != "code")
        if could_be_its_cell:
            self.place = next((index for index in fitting if index > self.place and index in self.lost), self.place)
        return max((index for index in fitting if index <= self.place), default=min(fitting, default=None))


def lines_of(text: str) -> list[str]:
    return [squeezed(line) for line in text.split("\n") if line.strip()]


def squeezed(line: str) -> str:
    return " ".join(line.split())
