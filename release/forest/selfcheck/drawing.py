"""What the lessons' pictures have in common: colours that colour-blind readers can tell apart, and labelled axes."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap

# The Okabe-Ito colours. Each also has a shape of its own.
COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"]
SHAPES = "os^Dv<"
SHADING: dict[str, Any] = {"cmap": ListedColormap(COLOURS), "vmin": -0.5, "vmax": len(COLOURS) - 0.5, "alpha": 0.25}
MARGIN = 0.4


def panels(*titles: str, width: float = 4.2, height: float = 3.6) -> list[Axes]:
    _, grid = plt.subplots(1, len(titles), figsize=(width * len(titles), height), squeeze=False, layout="constrained")
    for axes, title in zip(grid[0], titles, strict=True):
        axes.set_title(title, fontsize=11)
        axes.spines[["top", "right"]].set_visible(False)
    return list(grid[0])


def scatter(axes: Axes, X: Any, labels: Any, noun: str = "class", size: float = 30) -> None:
    """The first two features of each row, by label."""
    X, labels = np.asarray(X), np.asarray(labels).astype(int)
    for label in np.unique(labels):
        rows, style = X[labels == label], label % len(COLOURS)
        axes.scatter(rows[:, 0], rows[:, 1], size, COLOURS[style], marker=SHAPES[style], label=f"{noun} {label}")
    axes.set(xlabel="feature 0", ylabel="feature 1")


def legend(axes: Axes) -> None:
    """Below the picture, where it hides no point."""
    axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18), ncols=4, frameon=False, columnspacing=0.8)


def regions(axes: Axes, predict: Callable[[np.ndarray], Any], X: np.ndarray, y: np.ndarray, side: int = 100) -> None:
    """Shade the plane with the class that `predict` gives each of `side` × `side` spots, under the rows themselves."""
    across, up = np.meshgrid(*np.linspace(X.min(axis=0) - MARGIN, X.max(axis=0) + MARGIN, side).T)
    response = np.reshape(predict(np.column_stack([across.ravel(), up.ravel()])), across.shape)
    axes.pcolormesh(across, up, response, **SHADING)
    scatter(axes, X, y)
    legend(axes)


def library_regions(axes: Axes, model: Any, X: np.ndarray, y: np.ndarray) -> None:
    """The same picture for one of scikit-learn's models, by its own display."""
    from sklearn.inspection import DecisionBoundaryDisplay

    options = {"eps": MARGIN, "response_method": "predict", "plot_method": "pcolormesh"}
    DecisionBoundaryDisplay.from_estimator(model, X, ax=axes, **options, **SHADING)
    scatter(axes, X, y)
    legend(axes)
