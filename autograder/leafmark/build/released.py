"""Whether the exchange still has an older copy of an assignment than release/."""

from fnmatch import fnmatch
from pathlib import Path

from nbgrader.auth import Authenticator
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange import ExchangeError, ExchangeFactory, default

from ..course.course import Course
from ..course.files import files_in


def exchange_notice(course: Course, name: str) -> str:
    """What to tell whoever has just generated this assignment. Empty if it is not released."""
    if not course.id:
        return ""
    directory = CourseDirectory(config=course.config, root=str(course.root), assignment_id=name)
    lister = ExchangeFactory(config=course.config).List(
        coursedir=directory, authenticator=Authenticator(config=course.config), config=course.config
    )
    if isinstance(lister, default.ExchangeList):
        sent = Path(lister.root, course.id, "outbound", name)
        if not sent.is_dir():
            return ""
        if _contents(sent, directory.ignore) == _contents(course.folder("release", name), directory.ignore):
            return f"{name} is already released. The exchange has the same files as release/, so nothing need be sent."
    else:  # A service such as ngshare only says what it has.
        try:
            if name not in [found["assignment_id"] for found in lister.start()]:
                return ""
        except ExchangeError:
            return f"The exchange did not say whether {name} is released. If so, it has the old one. {_how(name)}"
    return f"{name} is already released, and the exchange still has the old version. {_how(name)}"


def _how(name: str) -> str:
    return (
        f"To send this one, run `nbgrader release_assignment {name} --force`, or unrelease and release it in "
        "formgrader. A student who has fetched it must rename their folder and fetch again."
    )


def _contents(folder: Path, ignored: list[str]) -> dict[Path, bytes]:
    files = [path.relative_to(folder) for path in files_in(folder)]
    kept = [file for file in files if not any(fnmatch(part, pattern) for part in file.parts for pattern in ignored)]
    return {file: (folder / file).read_bytes() for file in kept}
