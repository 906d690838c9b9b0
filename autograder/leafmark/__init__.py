"""Leafmark: autograded exercises for nbgrader. docs/architecture.md is the map."""
