"""What a worker does with one submission."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..sandbox.child import cpu_alarm
from ..selfcheck.remote.host import TimeUp
from ..submissions.files import Unreadable
from ..submissions.submission import Submission, read_submission
from .result import Result, unreadable
from .review import Home

if TYPE_CHECKING:
    from .scorer import Marker


def mark_path(marker: "Marker", path: Path) -> tuple[Result, Submission | None]:
    settings = marker.warm.settings
    try:
        with cpu_alarm(settings.function_seconds):
            submission = read_submission(path, marker.assignment, settings)
    except Unreadable as cause:
        return unreadable(marker.assignment, str(cause)), None
    except (TimeUp, MemoryError, RecursionError):
        return unreadable(marker.assignment, "It is too large or too deeply nested to read in the time allowed."), None
    result = marker.mark(submission.program, home=Home(submission.cells, submission.python))
    result.written, result.notes, result.doubt = submission.written, submission.notes, submission.doubt
    return result, submission


def score_path(marker: "Marker", job: tuple[int, Path]) -> Result:
    return mark_path(marker, job[1])[0]
