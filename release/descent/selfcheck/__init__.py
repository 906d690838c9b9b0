"""What the student and the grader both need: loading a notebook, running checks, wording a failure.

The build copies this package into every release as `selfcheck`, so it must stay portable: relative
imports only, no Leafmark, no nbgrader, and nothing that only Unix has. These names are for writing checks.
"""

from .judge.cases import assume, for_each
from .judge.expecting import close, expect, integer, number, numbers, parts, require
from .judge.wording import show
from .remote.failure import Failure

__all__ = [
    "Failure",
    "assume",
    "close",
    "expect",
    "for_each",
    "integer",
    "number",
    "numbers",
    "parts",
    "require",
    "show",
]
