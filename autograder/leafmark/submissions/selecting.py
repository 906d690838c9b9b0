"""Which of a hand-in's files `collect` takes, by the course's CourseDirectory settings."""

from dataclasses import dataclass
from fnmatch import fnmatch

from .files import SECRET
from .incoming import Incoming

KB = 1000  # As nbgrader counts.


@dataclass(frozen=True)
class Selection:
    ignore: list[str]
    include: list[str]
    max_file_kb: int  # 0 sets no limit.
    max_dir_kb: int

    def ignores(self, path: str) -> bool:
        return any(fnmatch(part, pattern) for part in path.split("/") for pattern in self.ignore)

    def wants(self, file: Incoming) -> bool:
        name = file.name.rpartition("/")[2]
        is_included = not self.include or any(fnmatch(name, pattern) for pattern in self.include)
        return file.name == SECRET or (is_included and not self.ignores(file.name))

    def is_too_large(self, file: Incoming) -> bool:
        return 0 < self.max_file_kb * KB < file.size
