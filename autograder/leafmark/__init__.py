"""Leafmark: autograded exercises for nbgrader. docs/architecture.md is the map."""

from pathlib import Path

PACKAGE = Path(__file__).parent
MARKING = ["selfcheck", "course", "submissions", "sandbox", "scoring"]  # The packages whose code decides a mark.
SELDOM = 50_000  # New objects between two runs of the garbage collector. At Python's 700, it slows every import.
