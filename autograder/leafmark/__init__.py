"""Leafmark: autograded exercises for nbgrader. docs/architecture.md is the map."""

from pathlib import Path

PACKAGE = Path(__file__).parent
MARKING = ["student", "course", "read", "run", "check"]  # The packages whose code decides a mark.
