"""The students whom a course already knows: from nbgrader's gradebook, from submitted/, and from earlier imports."""

import re
from dataclasses import dataclass

from ..course.course import Course
from ..course.ordinary import all_names
from ..gradebook.book import open_gradebook
from ..submissions.attempts import FOLDER, Origin, System, read_ledger

ANONYMOUS = "anon"  # Everyone's name in Canvas's anonymous download.


@dataclass
class Person:
    id: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    lms_id: str = ""  # As the instructor entered it.
    imported_id: str = ""  # Canvas's user id, from an earlier import.

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def canvas_id(self) -> str:
        """Their user id in Canvas, if known. An LMS id that is no number is something else, such as an LTI id."""
        return self.lms_id if self.lms_id.isdigit() else self.imported_id


def read_roster(course: Course) -> dict[str, Person]:
    with open_gradebook(course) as gradebook:
        people = {
            s.id: Person(s.id, s.first_name or "", s.last_name or "", s.email or "", bare_id(s.lms_user_id or ""))
            for s in gradebook.students
        }
    for assignment in all_names(course):
        for student in course.students("submitted", assignment):
            people.setdefault(student, Person(student))
    for ledger in sorted((course.root / FOLDER).glob(".*.json")):
        for student, origin in read_ledger(course, ledger.stem[1:]).items():
            person = people.setdefault(student, Person(student))
            if origin.system is System.CANVAS and not student.startswith(f"{ANONYMOUS}_"):
                person.imported_id = origin.key
    return people


def is_anonymous(origin: Origin) -> bool:
    return origin.system is System.CANVAS and origin.name == ANONYMOUS


def bare_id(text: str) -> str:
    """A number without the zeros that a spreadsheet puts before or after it. Any other id is kept."""
    found = re.fullmatch(r"0*(\d+)(?:[.,]0*)?", text.strip())
    return found[1] if found else text.strip()
