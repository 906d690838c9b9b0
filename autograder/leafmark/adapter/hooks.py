"""Everything that Leafmark changes in a running nbgrader."""

import sys
from functools import cache
from pathlib import Path
from typing import Any

from nbgrader.coursedir import CourseDirectory

from ..course.paths import own_gradebook
from .converters import take_over_converters
from .deadlines import read_times_exactly
from .generating import tell_of_old_releases
from .listings import keep_listings_current
from .ordinary import fence_kernels


def install() -> None:
    _install_once()
    if "nbgrader.server_extensions.formgrader.apihandlers" in sys.modules:  # Only a Jupyter server needs these.
        from .handlers import take_over_handlers

        take_over_handlers()


@cache
def _install_once() -> None:
    take_over_converters()
    tell_of_old_releases()
    read_times_exactly()
    keep_listings_current()
    fence_kernels()
    CourseDirectory._db_url_default = _db_url


def _db_url(directory: Any) -> str:
    return own_gradebook(Path(directory.root), directory.course_id, directory.groupshared)
