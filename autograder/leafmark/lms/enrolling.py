"""Which student of the course each person in a download is. Only someone who fits nobody gets a new id."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from ..submissions.attempts import Origin, System
from ..text import numbered
from .downloads import Attempt, Download
from .roster import ANONYMOUS, Person, bare_id, is_anonymous

BLIND = "Participant"  # Everyone's name under Moodle's blind marking, in English.


class Sender(NamedTuple):
    """Someone as a download names them."""

    key: str
    name: str


class Enrolment:
    """Gives each sender a student's id, and enters it in the assignment's ledger."""

    def __init__(self, download: Download, ledger: dict[str, Origin], roster: dict[str, Person], force: bool) -> None:
        self.system, self.ledger, self.roster = download.system, ledger, roster
        self.senders = {Sender(attempt.key, attempt.name): attempt for attempt in download.attempts}
        self.students: dict[Sender, str] = {}
        self.masked: set[Sender] = set()  # Nameless in this download, though another has told who they are.
        # Lines for the instructor.
        self.by_likeness: list[str] = []
        self.kept_apart: list[str] = []
        self.strangers: list[str] = []
        self.refused: dict[Sender, str] = {}

        self._find_returning()
        self._find_masked()
        if self.system is System.MOODLE:
            self._find_unmasked(force)
        for fits in (self._same_id, self._same_lms_id, self._same_canvas_id):
            self._find(fits)
        if self.system is System.PLAIN:
            self._find(self._same_lms_id, may_return=True)
        self._refuse_shared_ids()
        for fits in (self._same_but_for_case, self._same_name):
            self.by_likeness += [f"{sender.name} is {self.students[sender]}" for sender in self._find(fits)]
        for sender in self._waiting():
            self._add(sender)

    def _waiting(self) -> list[Sender]:
        return [sender for sender in self.senders if sender not in self.students and sender not in self.refused]

    def _enter(self, sender: Sender, student: str) -> None:
        self.students[sender] = student
        origin = self.ledger.get(student)
        if origin and self.system is System.PLAIN and origin.system is not System.PLAIN:
            return  # A correction by hand. Their marks and feedback still go to the LMS.
        if origin is None or origin.system != self.system:
            self.ledger[student] = Origin(self.system, *sender, seen=origin.seen if origin else [])
        elif is_anonymous(origin):
            origin.key, origin.name = sender

    def _find_returning(self) -> None:
        """Enter those whom an earlier download held under the id that has their work and marks."""
        earlier = {student: origin for student, origin in self.ledger.items() if origin.system == self.system}
        keys, names = Counter(key for key, _ in self.senders), Counter(name.casefold() for _, name in self.senders)

        def is_again(attempt: Attempt, origin: Origin) -> bool:
            if self.system is System.CANVAS:  # Its ids outlast a change of name, and a file's id the end of anonymity.
                is_unmasked = is_anonymous(origin) and origin.order == attempt.order > 0
                return is_unmasked or (origin.key == attempt.key and keys[attempt.key] == 1)
            # sam.ipynb may come again as Sam/, as long as there is only one Sam. Moodle reuses its numbers.
            name = attempt.name.casefold()
            return self.system is System.PLAIN and origin.name.casefold() == name and names[name] == 1

        exact = {Sender(origin.key, origin.name): student for student, origin in earlier.items()}
        for sender in self.senders.keys() & exact.keys():
            self._enter(sender, exact[sender])
        if self.system is System.PLAIN:  # A correction bears an id, whatever the student's first file was called.
            self._find(self._is_named_by_id, may_return=True)
        for sender in self._waiting():
            found = [student for student, origin in earlier.items() if is_again(self.senders[sender], origin)]
            if len(found) == 1 and found[0] not in self.students.values():
                self._enter(sender, found[0])
        by_lms_id = {person.lms_id: person.id for person in self.roster.values() if self.system is System.CANVAS}
        for (key, _), student in self.students.items():
            if by_lms_id.get(key, student) != student:
                self.strangers.append(f"{student}: the roster's {by_lms_id[key]}, but imported under this id before")

    def _find_masked(self) -> None:
        """Enter those whose nameless download comes again after the named one. It gave them the id that they have."""
        blind = _blind_names(name for _, name in self.senders) if self.system is System.MOODLE else {ANONYMOUS}
        for sender in self._waiting():
            student = self._new_id(sender)
            is_known = student in self.ledger and self.ledger[student].system is self.system is not System.PLAIN
            if sender.name in blind and is_known and student not in self.students.values():
                self._enter(sender, student)
                self.masked.add(sender)

    def _find_unmasked(self, force: bool) -> None:
        """Enter those whom Moodle's blind download held under the same number, and note their names.

        Another assignment has the same numbers, so the work has to show that both downloads are of this one.
        """
        earlier = {student: origin for student, origin in self.ledger.items() if origin.system is System.MOODLE}
        blind = _blind_names(origin.name for origin in earlier.values())
        free = earlier.keys() - self.students.values()
        by_number = {earlier[student].key: student for student in free if earlier[student].name in blind}
        found = {sender: by_number[sender.key] for sender in self._waiting() if sender.key in by_number}
        unchanged = sum(self.senders[sender].digest in earlier[student].seen for sender, student in found.items())
        for sender, student in found.items():
            if force or 2 * unchanged >= len(found):
                self._enter(sender, student)
                earlier[student].name = sender.name
            else:
                self.refused[sender] = (
                    f"{sender.name}: has the number of {student}, but most of the work differs. "
                    "If this download is the same assignment's, import it again with --force"
                )

    def _find(self, fits: Callable[[Sender, Person], bool], may_return: bool = False) -> list[Sender]:
        """Enter each sender who fits one student, whom no other sender fits.

        A student whom an earlier download named otherwise is someone else, unless the sign is sure: `may_return`.
        """
        taken = set(self.students.values())
        if not may_return:
            taken |= {student for student, origin in self.ledger.items() if origin.system == self.system}
        people = [person for person in self.roster.values() if person.id not in taken]
        fitting = {sender: [person.id for person in people if fits(sender, person)] for sender in self._waiting()}
        claims = Counter(student for students in fitting.values() for student in students)
        found = [sender for sender, students in fitting.items() if len(students) == 1 and claims[students[0]] == 1]
        for sender in found:
            self._enter(sender, fitting[sender][0])
        return found

    def _is_named_by_id(self, sender: Sender, person: Person) -> bool:
        return person.id == sender.name

    def _same_id(self, sender: Sender, person: Person) -> bool:
        return self.system is System.PLAIN and person.id in (sender.name, self._new_id(sender))

    def _same_lms_id(self, sender: Sender, person: Person) -> bool:
        """Whether the roster gives this person the sender's id. Moodle's number is no user id."""
        if not person.lms_id:
            return False
        return person.lms_id == (bare_id(sender.name) if self.system is System.PLAIN else self._canvas_id(sender))

    def _same_canvas_id(self, sender: Sender, person: Person) -> bool:
        shared = self._canvas_id(sender) == person.canvas_id != ""
        return shared and not any(self._same_lms_id(sender, other) for other in self.roster.values())

    def _same_but_for_case(self, sender: Sender, person: Person) -> bool:
        return sender.name != ANONYMOUS and person.id.casefold() == self._new_id(sender).casefold()

    def _same_name(self, sender: Sender, person: Person) -> bool:
        if not person.name or sender.name == ANONYMOUS or (self.system is System.CANVAS and person.canvas_id):
            return False
        return _letters(sender.name) in (_letters(person.name), _letters(person.last_name + person.first_name))

    def _canvas_id(self, sender: Sender) -> str:
        return sender.key if self.system is System.CANVAS and sender.name != ANONYMOUS else ""

    def _refuse_shared_ids(self) -> None:
        for sender in self._waiting():
            if len(found := [person.id for person in self.roster.values() if self._same_lms_id(sender, person)]) > 1:
                self.refused[sender] = (
                    f"{sender.name}: {' and '.join(found)} have the same LMS id. Mend the roster, and import again"
                )

    def _new_id(self, sender: Sender) -> str:
        key, name = sender
        wanted = re.sub(r"[^\w.@-]+", "_", name)[:60].strip("_.-") or "student"
        return wanted if self.system is System.PLAIN else f"{wanted}_{key}"

    def _add(self, sender: Sender) -> None:
        """Give a new id to a sender who fits nobody."""
        wanted, people = self._new_id(sender), self.roster.values()
        # A Mac's folders cannot tell ids apart by case.
        taken = {s.casefold() for s in [*self.ledger, *(known for known in self.roster if known != wanted)]}
        student = next(free for free in numbered(wanted) if free.casefold() not in taken)
        if self.system is System.PLAIN and wanted in self.roster and wanted not in self.ledger:
            student = wanted
        self._enter(sender, student)
        if student != wanted:
            self.kept_apart.append(f"{sender.key} is {student}")
        if student not in self.roster and sender.name != ANONYMOUS and any(p.name or p.lms_id for p in people):
            alike = [p.id for p in people if self._same_name(sender, p) or self._same_but_for_case(sender, p)]
            self.strangers.append(student + (f": could be {' or '.join(alike)}" if alike else ""))


def _blind_names(names: Iterable[str]) -> set[str]:
    """Those of Moodle's names that stand for nobody. In any language, it is the one that most of a class share."""
    counts = Counter(names)
    return {BLIND, *(name for name, count in counts.items() if count > max(1, counts.total() / 2))}


@cache
def _letters(name: str) -> str:
    """A name without the spaces, punctuation and accents that an LMS drops from a file's name."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())
