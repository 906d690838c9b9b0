"""What run_autograder does in Gradescope's container: submission/ → results/results.json."""

import json
import os
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..course.course import open_course
from ..sandbox.proof import NotConfined
from ..scoring.loose import score
from ..scoring.result import Result

HELD = (
    "Held for review: {answers}. The autograder could not decide, so this score is not final. "
    "Instructor: mark by hand before you publish. Student: ask for a regrade if that was not done."
)


def main() -> None:
    started, course = time.monotonic(), open_course(Path("source", "course"))
    [name], submission = course.assignment_names(), Path("submission").resolve()
    is_root = os.geteuid() == 0
    course.settings = replace(course.settings, run_as="nobody" if is_root else "")
    try:
        [result] = score(course, [submission], name)
    except NotConfined:
        if not is_root:
            raise
        course.unconfine()  # The system call filter and the account without rights still stand in the way.
        [result] = score(course, [submission], name)
    results = _results(result) | {"execution_time": round(time.monotonic() - started)}
    Path("results", "results.json").write_text(json.dumps(results, indent=1))


def _results(result: Result) -> dict[str, Any]:
    notes = result.summary()["notes"]
    if result.score is None:  # Gradescope has no state between a score and a broken autograder.
        cause = "could not be read" if result.is_unreadable else "could not be graded"
        notes = [f"Needs attention: your submission {cause}, so it has no mark yet. Submit it again.", *notes]
        return {"score": 0, "output": "\n".join(notes), "output_format": "text"}
    tests = [
        {
            "name": name,
            "score": exercise.score,
            "max_score": exercise.max_score,
            "status": "passed" if exercise.verdict.outcome == "passed" else "failed",
            "output": _held(result, name) + exercise.verdict.text(),
            "output_format": "text",
            # Students may submit again and again, and would otherwise read off the hidden inputs.
            "visibility": "after_published",
        }
        for name, exercise in result.exercises.items()
    ]
    blank = [name for name, exercise in result.exercises.items() if exercise.verdict.outcome == "not_started"]
    lines = ["Your submission was read. Marks and feedback appear when your instructor publishes them.", *notes]
    if blank:
        lines.append(f"Not started: {', '.join(blank)}.")
    if result.written:
        lines.append(f"Marked by hand, and not in this score: {', '.join(result.written)}.")
    if result.review:  # Gradescope has no state for this. The reasons may show hidden inputs, so the tests have them.
        lines.insert(0, HELD.format(answers=", ".join(result.review)))
    return {"score": result.score, "output": "\n".join(lines), "output_format": "text", "tests": tests}


def _held(result: Result, answer: str) -> str:
    return f"Held for review, so this mark is not final: {result.review[answer]}\n\n" if answer in result.review else ""


if __name__ == "__main__":
    main()
