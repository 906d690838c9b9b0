"""Where Leafmark plugs into nbgrader. A course's nbgrader_config.py calls `plug_in`."""

import sys
from pathlib import Path
from typing import Any

from ..course.paths import glob_literally


def plug_in(config: Any, config_file: str) -> None:
    """Whatever the course has set itself is left as it is."""
    root = Path(config_file).resolve().parent
    config.CourseDirectory.setdefault("root", str(root))
    config.Exchange.setdefault("root", str(root / "exchange"))
    for folder in (config.CourseDirectory.root, config.Exchange.root):
        glob_literally(str(folder))
    for step in ("release_assignment", "collect", "release_feedback", "fetch_feedback"):
        config.ExchangeFactory.setdefault(step, f"{__name__}.exchange.{step.title().replace('_', '')}")
    config.ExportApp.setdefault("plugin_class", f"{__name__}.export.StatusExport")
    config.HTMLExporter.setdefault("preprocessors", [f"{__name__}.formgrader.EscapeNames"])
    if "nbgrader.apps" in sys.modules:  # Leafmark's own commands read this file too, and start faster without nbgrader.
        from .hooks import install

        install()
