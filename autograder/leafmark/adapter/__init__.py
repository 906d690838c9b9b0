"""Where Leafmark plugs into nbgrader. A course's nbgrader_config.py calls `plug_in`."""

import sys
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from traitlets.config.loader import Config, LazyConfigValue

from ..course.configuration import global_files, read_file
from ..course.paths import glob_literally
from ..errors import LeafmarkError

STOCK_EXCHANGE = Path("/usr/local/share/nbgrader/exchange")
EXCHANGE_CLASSES = {
    "release_assignment": "ReleaseAssignment",
    "collect": "Collect",
    "release_feedback": "ReleaseFeedback",
    "fetch_feedback": "FetchFeedback",
}
_is_reading_globals = ContextVar("is_reading_globals", default=False)


def plug_in(config: Any, config_file: str) -> None:
    """Replace nbgrader's defaults. What the course, the account or the machine has set is left as it is."""
    if _is_reading_globals.get():  # A global file may call this too, or load the course's.
        return
    root, inherited = Path(config_file).resolve().parent, _global_settings()

    def default(section: str, name: str, value: Any) -> Any:
        return config[section].setdefault(name, inherited[section].get(name, value))

    glob_literally(str(config.CourseDirectory.setdefault("root", str(root))))
    glob_literally(str(default("Exchange", "root", str(_default_exchange(root)))))
    for step, class_name in EXCHANGE_CLASSES.items():
        default("ExchangeFactory", step, f"{__name__}.exchange.{class_name}")
    default("ExportApp", "plugin_class", f"{__name__}.export.StatusExport")
    preprocessors = default("HTMLExporter", "preprocessors", [])
    config.HTMLExporter.preprocessors = _including(f"{__name__}.formgrader.EscapeNames", preprocessors)
    if "nbgrader.apps" in sys.modules:  # Leafmark's own commands read this file too, and start faster without nbgrader.
        from .hooks import install

        install()


def _global_settings() -> Config:
    """What the machine's and the account's files set, which a course's file cannot see by itself."""
    settings, token = Config(), _is_reading_globals.set(True)
    try:
        for path in global_files():
            with suppress(LeafmarkError):  # Whoever is loading the course has reported it.
                settings.merge(read_file(path))
    finally:
        _is_reading_globals.reset(token)
    return settings


def _default_exchange(root: Path) -> Path:
    """A course that has been using nbgrader's own exchange keeps it."""
    own = root / "exchange"
    return STOCK_EXCHANGE if STOCK_EXCHANGE.is_dir() and not own.is_dir() else own


def _including(member: str, setting: Any) -> list[Any]:
    members = list(setting.get_value([]) if isinstance(setting, LazyConfigValue) else setting)
    return members if member in members else [*members, member]
