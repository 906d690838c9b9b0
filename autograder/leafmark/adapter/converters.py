"""nbgrader's converters hand Leafmark's assignments to the engine, and treat all others much as usual.

Preprocessors are not enough: nbgrader drops a renamed notebook before any of them runs.
"""

from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from nbgrader import utils
from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback, GenerateSolution, NbGraderException

from ..build.everything import vet
from ..build.release import write_release
from ..course.assignment import Assignment
from ..course.course import Course, NbgraderStep, course_of
from ..course.ordinary import Ordinary, all_names, any_assignment
from ..errors import LeafmarkError
from ..gradebook.book import open_book, open_gradebook
from ..gradebook.converting import convert
from ..gradebook.registering import register
from ..grading import grade
from ..pages.feedback import write_feedback
from ..text import printable
from .ordinary_grading import autograde, needs_running

Handler = Callable[[Any, Course, Assignment], None]
OrdinaryHandler = Callable[[Any, Course, Ordinary], None]


def take_over_converters() -> None:
    _replace_start(Autograde, _autograde, _autograde_ordinary, "submitted")
    _replace_start(GenerateFeedback, _generate_feedback, _ordinary_feedback, "autograded")
    _replace_start(GenerateAssignment, _generate_assignment)
    _replace_start(GenerateSolution, _generate_solution)


def _replace_start(
    converter_class: Any,
    handle: Handler,
    handle_ordinary: OrdinaryHandler | None = None,
    step: NbgraderStep | None = None,
) -> None:
    """Make a converter call `handle` for each lesson, and `handle_ordinary` for each other assignment.

    With a `step`, a pattern such as "*" asks only for the assignments that have students' work there.
    """
    stock = converter_class.start

    def start(converter: Any) -> None:
        pattern = converter.coursedir.assignment_id.rstrip("/")
        try:
            course = course_of(converter)
        except LeafmarkError as error:
            converter.log.error("%s", printable(str(error)))
            raise NbGraderException(str(error)) from None
        names = [name for name in all_names(course) if fnmatchcase(name, pattern)]
        if not names:
            return stock(converter)  # type: ignore[no-any-return]
        with_work = [name for name in names if not step or _matching(converter, course, name, step)]
        errors = []
        for name in with_work or names:
            with utils.temp_attrs(converter.coursedir, assignment_id=name):
                try:
                    if isinstance(assignment := any_assignment(course, name), Assignment):
                        handle(converter, course, assignment)
                    elif handle_ordinary and converter.coursedir.notebook_id == "*":
                        handle_ordinary(converter, course, assignment)
                    else:
                        stock(converter)
                except LeafmarkError as error:
                    converter.log.error("%s", printable(str(error)))
                    errors.append(str(error))
                except NbGraderException as error:  # nbgrader has logged it.
                    errors.append(str(error))
        if errors:
            raise NbGraderException("\n".join(errors))

    converter_class.start = start


def _autograde(converter: Any, course: Course, assignment: Assignment) -> None:
    students = _chosen(converter, course, assignment, "submitted")
    if not converter.create_student:
        with open_gradebook(course) as gradebook:
            if unknown := set(students) - {student.id for student in gradebook.students}:
                raise LeafmarkError(f"These students are not in the gradebook: {', '.join(sorted(unknown))}.")
    converter.run_pre_convert_hook()
    for line in grade(course, assignment, students, force=converter.force).lines():
        converter.log.info("%s", printable(line))
    converter.run_post_convert_hook()


def _autograde_ordinary(converter: Any, course: Course, assignment: Ordinary) -> None:
    failed = []
    with open_book(course, assignment) as book:
        for student in _chosen(converter, course, assignment, "submitted"):
            if not converter.force and not needs_running(book, student):
                converter.log.info(
                    "Skipping existing assignment: %s", course.folder("autograded", assignment.name, student)
                )
            elif autograde(converter, book, student):
                failed.append(student)
            if problem := book.standing(student).problem:
                converter.log.warning("%s needs attention. %s", printable(student), printable(problem))
    if failed:
        raise LeafmarkError(f"{assignment.name} could not be graded for {', '.join(failed)}.")


def _ordinary_feedback(converter: Any, course: Course, assignment: Ordinary) -> None:
    """Draw nbgrader's own pages, with today's late penalty. One whose marks have changed is redrawn."""
    failed = []
    with open_book(course, assignment) as book:
        for student in _chosen(converter, course, assignment, "autograded"):
            book.publish(standing := book.standing(student))
            is_old = book.run(student) is not None and not book.is_drawn(standing)
            if convert(converter, student, converter.force or is_old):
                failed.append(student)
            elif standing.has_mark:
                book.note_drawn(standing)
    if failed:
        raise LeafmarkError(f"The feedback on {assignment.name} could not be drawn for {', '.join(failed)}.")


def _generate_feedback(converter: Any, course: Course, assignment: Assignment) -> None:
    students = _chosen(converter, course, assignment, "autograded")
    with course.locked(), open_book(course, assignment) as book:
        stale = []
        for standing in map(book.standing, students):
            write_feedback(book, standing)
            if standing.needs_grading:
                stale.append(standing.student)
    converter.log.info("Drew the feedback on %s for %d students.", assignment.name, len(students) - len(stale))
    if stale:
        names = printable(", ".join(stale))
        converter.log.warning("No marks are shown until `leafmark grade %s` has run: %s", assignment.name, names)


def _generate_assignment(converter: Any, course: Course, assignment: Assignment) -> None:
    release = course.folder("release", assignment.name)
    if release.exists() and not converter.force:
        register(course, assignment)
        converter.log.info("Skipping existing assignment: %s. Add --force to replace it.", release)
        return
    vet(course, assignment)
    with course.locked():
        write_release(course, assignment)
    converter.log.info("Wrote %s", release)


def _generate_solution(converter: Any, course: Course, assignment: Assignment) -> None:
    from ..build.solutions import write_solution_folder  # It loads nbclient.

    folder = course.folder("solution", assignment.name)
    if (top := course.top_folder("solution")) != course.root:
        course.close_folder(top)
    if folder.exists() and not converter.force:
        converter.log.info("Skipping existing solution: %s. Add --force to replace it.", folder)
        return
    with course.locked():
        write_solution_folder(course, assignment)
    converter.log.info("Wrote %s", folder)


def _chosen(converter: Any, course: Course, assignment: Assignment | Ordinary, step: NbgraderStep) -> list[str]:
    """The students that the command asks for and does not exclude. It is an error if it asks for none."""
    if not (matching := _matching(converter, course, assignment.name, step)):
        folder = course.folder(step, assignment.name, converter.coursedir.student_id)
        raise LeafmarkError(f"There is nothing in {folder}.")
    return [student for student in matching if student not in converter.coursedir.student_id_exclude.split(",")]


def _matching(converter: Any, course: Course, assignment: str, step: NbgraderStep) -> list[str]:
    wanted, everyone = converter.coursedir.student_id, course.students(step, assignment)
    return [wanted] if wanted in everyone else [student for student in everyone if fnmatchcase(student, wanted)]
