"""`leafmark score`: loose files, with nothing stored. It needs no nbgrader, so it starts quickly."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from ..course.assignment import Assignment
from ..course.course import TRIAL_SEED, Course
from ..errors import LeafmarkError
from ..sandbox.proof import NotConfined
from ..submissions.identify import identify, why_unknown
from .pool import Pool
from .result import Result, lost, unreadable
from .tasks import LooseFile, score_path


def score(
    course: Course,
    paths: list[Path],
    name: str | None = None,
    jobs: int | None = None,
    warn: Callable[[str], None] = print,
) -> Iterator[Result]:
    """One Result for each path, in order, each as soon as those before it are ready."""
    assignments, drafts = ([course.assignment(name)], {}) if name else course.assignments()
    for draft, error in drafts.items():
        warn(f"No file is graded as {draft}, because {error}")
    found = [assignments[0] if name else identify(path, assignments, course.settings) for path in paths]
    ready: dict[int, Result] = {}
    turn = 0
    for index, result in _in_any_order(course, paths, found, jobs):
        ready[index] = result
        while turn in ready:
            yield ready.pop(turn)
            turn += 1


def _in_any_order(
    course: Course, paths: list[Path], found: list[Assignment | None], jobs: int | None
) -> Iterator[tuple[int, Result]]:
    """The place of each path with its result, as they finish. `found` has each path's assignment, if it is known.

    An assignment whose checks are at fault raises only once the files of the others have their marks.
    """
    files: defaultdict[str, list[LooseFile]] = defaultdict(list)
    for place, (path, assignment) in enumerate(zip(paths, found)):
        if assignment:
            files[assignment.name].append(LooseFile(place, path.absolute()))
        else:
            yield place, unreadable(None, why_unknown(path, course.settings))
    assignments = {each.name: each for each in found if each}
    errors = []
    for name, assignment in assignments.items():
        waiting, seed = {file.place for file in files[name]}, course.seed() or TRIAL_SEED
        try:
            with closing(Pool(assignment, course.settings, seed, score_path, files[name], jobs)) as pool:
                for file, result in pool:
                    waiting.remove(file.place)
                    yield file.place, result or lost(assignment)
        except LeafmarkError as error:
            if len(assignments) == 1 or isinstance(error, NotConfined):
                raise
            errors.append(str(error))
            for place in sorted(waiting):
                yield place, lost(assignment, str(error))
    if errors:
        raise LeafmarkError("\n".join(errors))
