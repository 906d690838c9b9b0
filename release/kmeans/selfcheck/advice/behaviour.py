"""How an answer departs from a right one, as fingerprints that hold no code.

An answer is observed on the course's probes if it has any, and otherwise on the cases of its checks.
"""

import hashlib
import re
import runpy
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from ..judge.expecting import is_instance
from ..judge.judging import Judgement
from ..judge.wording import show
from ..remote.calls import Call, hangs_in
from ..remote.failure import Failure
from ..remote.runner import Runner, fixture

Probe = Callable[[Any], Any]
Behaviour = dict[str, str]  # A fingerprint for each observation.
PROBES_FILE = "probes.py"
BROKEN = "!"  # Starts the fingerprint of an error, a hang or a NaN. One mistake may show as any of them.
FLAG = "="  # Starts that of a yes or no or a whole number, which says little by itself.
UNKNOWN = "?"
NOT_FINITE = re.compile(r"\b(nan|inf)\b")
MOST_HANGS = 2


def read_probes(path: Path) -> dict[str, list[Probe]]:
    return dict(runpy.run_path(str(path), {"isinstance": is_instance})["PROBES"]) if path.exists() else {}


def on_the_checks(found: Judgement) -> Behaviour:
    """An answer's behaviour on the cases that it fails. A choice that the checks leave free makes no difference."""
    seen = {}
    for finding, failure in found.failed:
        if finding.is_course_check:
            cases = failure.cases or {0: failure}
            for index, case in cases.items():
                seen[f"{finding.check}/{index}"] = _of_a_failure(case)
    return seen


def on_the_probes(answer: str, probes: list[Probe], runner: Runner) -> Behaviour:
    """An answer's behaviour on the probes.

    Each part of a tuple is an observation of its own, so that two mistakes can show side by side.
    """
    seen: Behaviour = {}
    with runner.trial() as made:
        for index, probe in enumerate(probes):
            if hangs_in(made) >= MOST_HANGS:
                seen[str(index)] = UNKNOWN
                continue
            with runner.recording() as calls:
                try:
                    value = probe(fixture(answer, lambda: runner))
                except Exception:  # A probe may not be able to read a wrong result; that is behaviour too.
                    seen[str(index)] = _of_an_error(calls[-1] if calls else None)
                    continue
            parts = enumerate(value) if isinstance(value, tuple) else [(0, value)]
            seen |= {f"{index}/{place}": fingerprint(part) for place, part in parts}
    return seen


def departures(seen: Behaviour, right: Behaviour) -> Behaviour:
    """The observations of the probes that are not the reference's."""
    found = {}
    for key, right_mark in right.items():
        probe = key.partition("/")[0]  # A probe that raised has one mark for all of its parts.
        mark = seen.get(key) or seen.get(probe, BROKEN)
        if mark != right_mark:
            found[key] = mark
    return found


def fingerprint(value: Any) -> str:
    """A short digest of a result, from which the result cannot be read."""
    plain = _plain(value)
    text = repr(plain)
    if isinstance(plain, float) and plain.is_integer():
        return FLAG + _hashed(text)
    if NOT_FINITE.search(text):
        return BROKEN + _hashed(text)
    return _hashed(text)


def _of_a_failure(failure: Failure) -> str:
    call = failure.call
    if call and isinstance(call.failure, StopIteration):  # A loop has ended, so what it gave is the result.
        return fingerprint([each.reply.value for each in failure.calls if each.request.operation == "next"])
    if call is None or call.failure:
        return _of_an_error(call)
    return fingerprint([call.reply.value, call.afterwards] if call.afterwards else call.reply.value)


def _of_an_error(call: Call | None) -> str:
    if call is None or not call.reply.error_text:
        return BROKEN
    return BROKEN + _hashed(call.reply.error_type + call.reply.error_text)


def _plain(value: Any) -> Any:
    """`value` without differences that say nothing: the kind of sequence or number, rounding, and -1 for None."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple | range):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return sorted(repr(_plain(pair)) for pair in value.items())
    if value is None:
        return -1.0
    is_number = isinstance(value, float) or (isinstance(value, int) and abs(value) < 2**63)
    return _rounded(value) if is_number else show(value, 10**6)


def _rounded(number: float) -> float:
    """To nine significant digits, and seven decimals at most. Adding 0 makes -0 into 0."""
    return round(float(f"{number:.9g}"), 7) + 0.0


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
