"""The few functions of showing libraries whose result an answer may go on to work with."""

from collections.abc import Callable
from typing import Any

import numpy as np

PROGRESS_BARS = {"tqdm", "rich", "progress", "progressbar", "alive_progress", "fastprogress"}
# These guard against unusual input, such as a sparse matrix.
GIVE_NO = {"issparse", "isspmatrix", "is_tensor", "isna", "isnull", "empty", "is_available"}
GIVE_TEXT = {"tabulate", "colored", "to_string", "to_markdown", "to_csv", "get_string", "classification_report"}
# By the function's own name. Keyword arguments are only about looks.
LIKE: dict[str, Callable[..., Any]] = {
    "trange": range,
    "tnrange": range,
    "tenumerate": enumerate,
    "tzip": zip,
    "tmap": map,
    "thread_map": map,
}


def items_of_a_bar(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    """What a loop over a progress bar goes through; None if it wraps nothing."""
    if name in LIKE:
        return list(LIKE[name](*args))
    wrapped = kwargs.get("iterable", kwargs.get("sequence", args[0] if args else None))
    return wrapped if np.iterable(wrapped) and not isinstance(wrapped, str) else None


def axes_for(make: Callable[[], Any], nrows: int = 1, ncols: int = 1, squeeze: bool = True, **looks: Any) -> Any:
    """As `subplots` has them. An answer may do real work in a loop over its axes."""
    axes = np.empty((nrows, ncols), dtype=object)
    for index in np.ndindex(axes.shape):
        axes[index] = make()
    return axes.squeeze()[()] if squeeze else axes
