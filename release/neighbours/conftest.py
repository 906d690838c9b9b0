"""Lets `pytest` in this folder check your saved notebook."""

from selfcheck.terminal import pytest_configure  # noqa: F401
