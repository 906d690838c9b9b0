"""nbgrader autogrades the course's ordinary assignments as usual, but their kernels run behind a fence."""

from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import zmq
from jupyter_client.manager import KernelManager
from nbgrader.converters import Autograde, NbGraderException

from ..course.course import Course, course_of
from ..errors import LeafmarkError
from ..sandbox.fenced import fenced, why_no_fence
from ..sandbox.proof import not_confined
from .private import fence_for

# Libraries make these on first use, which they cannot do in a home folder that the fence runs through.
IN_HOME = [".cache", ".config", ".ipython"]


def fence_kernels() -> None:
    stock = Autograde.convert_notebooks

    def convert_notebooks(converter: Any) -> None:
        course = course_of(converter)
        try:
            is_fenced = require_fence(course)
        except LeafmarkError as error:
            converter.log.error("%s", error)
            raise NbGraderException(str(error)) from None
        convert = _fenced_conversion(converter, course) if is_fenced else converter.convert_single_notebook
        with patch.object(converter, "convert_single_notebook", convert):
            stock(converter)

    Autograde.convert_notebooks = convert_notebooks


def require_fence(course: Course) -> bool:
    """Whether this machine can fence a kernel. If not, it raises unless the course goes unconfined."""
    if (cause := why_no_fence()) and not course.settings.unconfined:
        raise not_confined(cause)
    return not cause


def encrypt_kernels(converter: Any) -> None:
    """Have a converter encrypt its traffic with each kernel that can. ipykernel warns of every notebook otherwise."""
    if hasattr(KernelManager, "transport_encryption") and zmq.has("curve"):  # Older libraries cannot.
        converter.config.KernelManager.setdefault("transport_encryption", "auto")


def _fenced_conversion(converter: Any, course: Course) -> Any:
    """The converter's convert_single_notebook, changed so that every kernel starts behind the fence."""
    convert, kernel_command = converter.convert_single_notebook, KernelManager.format_kernel_cmd
    for name in IN_HOME:
        with suppress(OSError):
            (Path.home() / name).mkdir(0o700)

    def convert_fenced(notebook: str) -> None:
        about = converter.init_single_notebook_resources(notebook)["nbgrader"]
        fence = fence_for(course, about["assignment"], about["student"])
        with fenced(fence) as prefix:
            # Every kernel starts through this method, whatever its language and whichever preprocessor asks for it.
            def fenced_command(*args: Any, **kwargs: Any) -> list[str]:
                return [*prefix, *kernel_command(*args, **kwargs)]

            with patch.object(KernelManager, "format_kernel_cmd", fenced_command):
                convert(notebook)
        for folder in fence.own:  # nbgrader would copy what a link leads to into the feedback.
            for link in [path for path in folder.rglob("*") if path.is_symlink()]:
                link.unlink()

    return convert_fenced
