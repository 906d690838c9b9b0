"""`leafmark score`: loose files, with nothing stored. It needs no nbgrader, so it starts quickly."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from ..course.assignment import Assignment
from ..course.course import TRIAL_SEED, Course
from ..submissions.identify import identify, why_unknown
from .pool import Pool
from .result import Result, lost, unreadable
from .tasks import score_path


def score(course: Course, paths: list[Path], name: str | None = None, jobs: int | None = None) -> Iterator[Result]:
    """One Result for each path, in order, each as soon as those before it are ready."""
    ready: dict[int, Result] = {}
    turn = 0
    for index, result in _in_any_order(course, paths, name, jobs):
        ready[index] = result
        while turn in ready:
            yield ready.pop(turn)
            turn += 1


def _in_any_order(
    course: Course, paths: list[Path], name: str | None, jobs: int | None
) -> Iterator[tuple[int, Result]]:
    assignments = {each: course.assignment(each) for each in ([name] if name else course.assignment_names())}
    groups: defaultdict[str, list[tuple[int, Path]]] = defaultdict(list)
    for index, path in enumerate(paths):
        found: Assignment | None = (
            assignments[name] if name else identify(path, [*assignments.values()], course.settings)
        )
        if found:
            groups[name or found.name].append((index, path.absolute()))
        else:
            yield index, unreadable(None, why_unknown(path, course.settings))
    for each, group in groups.items():
        assignment = assignments[each]
        with closing(Pool(assignment, course.settings, course.seed() or TRIAL_SEED, score_path, group, jobs)) as pool:
            for (index, _), result in pool:
                yield index, result or lost(assignment)
