"""What `c.Leafmark` in nbgrader_config.py can set. docs/safety.md explains each limit."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from ..errors import LeafmarkError
from ..selfcheck.program.lesson import Limits

MB = 1_000_000
WANTED = {bool: "True or False", str: "text", int: "a positive integer", float: "a positive number"}


@dataclass(frozen=True)
class Settings(Limits):
    unconfined: bool = False  # Go on without the layers of confinement that the machine lacks.
    run_as: str = ""  # An account for student code, when the grader is root.
    wall_seconds: float = 120.0
    memory_mb: float = 1000
    disk_mb: float = 50
    code_mb: float = 2
    file_mb: float = 100
    archive_mb: float = 200
    files: int = 5000
    download_mb: float = 20_000
    late_percent_per_day: float = 0.0

    @property
    def limits(self) -> Limits:
        """Those that the self-check keeps too."""
        return Limits(**{field.name: getattr(self, field.name) for field in fields(Limits)})


def read_settings(section: Mapping[str, Any]) -> Settings:
    """Check what traitlets loaded. Its own traits would only warn of a misspelt name, and take True for a number."""
    kinds: dict[str, Any] = {field.name: field.type for field in fields(Settings)}
    for name, value in section.items():
        if name not in kinds:
            raise LeafmarkError(f"nbgrader_config.py sets c.Leafmark.{name}, which is not one of: {', '.join(kinds)}.")
        if not _fits(value, kinds[name], may_be_zero=name == "late_percent_per_day"):
            wanted = WANTED[kinds[name]]
            raise LeafmarkError(f"c.Leafmark.{name} in nbgrader_config.py must be {wanted}, not {value!r}.")
    return Settings(**section)


def _fits(value: Any, kind: type, may_be_zero: bool) -> bool:
    if kind not in (int, float):
        return type(value) is kind
    return type(value) in (int, kind) and (value >= 0 if may_be_zero else value > 0)
