"""Reading the configuration files that nbgrader reads, in its order."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jupyter_core.paths import jupyter_config_path
from traitlets.config.loader import Config, JSONFileConfigLoader, PyFileConfigLoader

from ..errors import LeafmarkError

CONFIG = "nbgrader_config.py"
LOADERS = {".py": PyFileConfigLoader, ".json": JSONFileConfigLoader}


def global_files() -> list[Path]:
    """The machine's and the account's configuration files, weakest first."""
    places = jupyter_config_path()[::-1]
    return [path for name in ("jupyter_config", "nbgrader_config") for place in places for path in _named(name, place)]


def with_files(config: Config, folder: Path) -> Config:
    """`config`, with the global files and then those in `folder` laid over it."""
    with importing_from(folder):
        for path in [*global_files(), *_named("nbgrader_config", folder)]:
            config.merge(read_file(path))
    return config


def read_file(path: Path) -> Config:
    try:
        config: Config = LOADERS[path.suffix](path.name, path=str(path.parent)).load_config()
    except Exception as error:
        raise LeafmarkError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from None
    return config


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """Let modules be imported from `folder` meanwhile, as nbgrader finds plug-ins where it runs."""
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.path.remove(str(folder))


def _named(name: str, place: str | Path) -> list[Path]:
    return [path for suffix in LOADERS if (path := Path(place, name + suffix)).is_file()]
