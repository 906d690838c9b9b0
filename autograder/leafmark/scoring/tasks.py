"""What a worker does with one submission."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..sandbox.child import cpu_alarm
from ..selfcheck.remote.host import TimeUp
from ..submissions.files import Unreadable
from ..submissions.submission import MOST_NAMED, Submission, read_submission
from .result import Result, unreadable
from .review import SavedRuns

if TYPE_CHECKING:
    from .scorer import Scorer


def score_submission(scorer: "Scorer", path: Path) -> tuple[Result, Submission | None]:
    """Read and mark what was handed in at `path`. The submission is None if it cannot be read."""
    settings = scorer.forks.settings
    try:
        with cpu_alarm(settings.function_seconds):
            submission = read_submission(path, scorer.assignment, settings)
    except Unreadable as cause:
        return unreadable(scorer.assignment, str(cause)), None
    except (TimeUp, MemoryError, RecursionError):
        return unreadable(scorer.assignment, "It is too large or too deeply nested to read in the time allowed."), None
    result = scorer.score(submission.program, saved=SavedRuns(submission.cells, submission.python))
    result.review = _held_for_other_files(result, submission) | result.review
    return replace(result, written=submission.written, notes=submission.notes, doubt=submission.doubt), submission


def _held_for_other_files(result: Result, submission: Submission) -> dict[str, str]:
    """The answers that lose marks while a file that was not graded has other code for them, each with why."""
    return {
        answer: f"There is other code for it in {', '.join(files[:MOST_NAMED])}, which was not graded."
        for answer, exercise in result.exercises.items()
        if exercise.score < exercise.max_score and (files := submission.other_code.get(answer))
    }


class LooseFile(NamedTuple):
    """A job of `leafmark score`."""

    place: int  # Among the paths that were given.
    path: Path


def score_path(scorer: "Scorer", job: LooseFile) -> Result:
    result, _ = score_submission(scorer, job.path)
    return result
