"""Forks for an assignment's readings, each from a warm process that has the libraries which the reading needs."""

from functools import cached_property

from ..course.assignment import Assignment, released_files
from ..course.settings import Settings
from ..sandbox.fork import Fork
from ..sandbox.process import Contents, Warm
from ..selfcheck.program.readings import Reading
from ..selfcheck.remote.libraries import libraries_of


class Forks:
    def __init__(self, assignment: Assignment, settings: Settings) -> None:
        self.assignment, self.settings = assignment, settings
        self.warm = self._warm(libraries_of(assignment.reference.steps))

    def fork(self, reading: Reading) -> Fork:
        loaded = {*self.warm.contents.allowed, *self.warm.contents.for_the_lesson}
        return Fork(self.warm if loaded.issuperset(libraries_of(reading.steps)) else self._fully_loaded)

    @cached_property
    def _fully_loaded(self) -> Warm:
        """A warm process with all that the lesson's cells import. Few notebooks need it, and it is slow to start."""
        return self._warm(self.assignment.lesson_libraries)

    def _warm(self, libraries: list[str]) -> Warm:
        source = self.assignment.source
        files = {path.relative_to(source).as_posix(): path for path in released_files(source)}
        return Warm(self.settings, Contents(self.assignment.lesson.allowed, libraries, files))
