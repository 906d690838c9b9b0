"""The lesson's pictures. They draw what your functions return, and you need not read them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle
from matplotlib.ticker import MaxNLocator
from selfcheck.drawing import COLOURS, legend, panels, regions, scatter

Function = Callable[..., Any]
RAW: dict[str, Any] = {"xlabel": "alcohol", "ylabel": "proline"}
SCALED: dict[str, Any] = {"xlabel": "alcohol, standardised", "ylabel": "proline, standardised"}
MOST_ROWS = 30  # A failing case with more is too crowded to draw.


def wines(X: np.ndarray, y: np.ndarray) -> None:
    [axes] = panels(f"{len(X)} training wines", width=5, height=4.2)
    scatter(axes, X, y, size=20)
    axes.set(**RAW)
    legend(axes)
    plt.show()


def scales(X: np.ndarray, scaled: Any, y: np.ndarray) -> None:
    both = panels("In the raw units", "After your standardise", height=4.2)
    for axes, rows, names in zip(both, (X, scaled), (RAW, SCALED)):
        scatter(axes, rows, y, size=14)
        axes.set(**names)
        axes.set_aspect("equal", adjustable="datalim")
        legend(axes)
    plt.show()


def neighbours(X: np.ndarray, y: np.ndarray, row: np.ndarray, standardise: Function, nearest: Function) -> None:
    scaled, scaled_row = np.asarray(standardise(X, X)), np.asarray(standardise(row[None], X))[0]
    both = panels("Nearest in the raw units", "Nearest once standardised", width=5, height=4.2)
    for axes, rows, new, names in zip(both, (X, scaled), (row, scaled_row), (RAW, SCALED)):
        scatter(axes, rows, y, size=20)
        _join(axes, new, rows[list(nearest(rows, new, 5))], "new wine")
        axes.set(**names)
        legend(axes)
    plt.show()


def borders(X: Any, y: np.ndarray, knn: Function, sizes: list[int]) -> None:
    X = np.asarray(X)
    for axes, k in zip(panels(*(f"k = {k}" for k in sizes), width=3.8, height=4), sizes):
        regions(axes, partial(_predict, knn, X, y, k), X, y, side=50)  # Few spots, so that plain loops finish soon.
        axes.set(**SCALED)
    plt.show()


def turns(groups: Any) -> None:
    groups = [list(group) for group in groups]
    print("sizes of the folds:", *map(len, groups))
    [axes] = panels("Which rows each turn holds out", width=9, height=2.8)
    held = np.array([(row, turn) for turn, group in enumerate(groups, 1) for row in group])
    known = np.array([(row, turn) for turn, group in enumerate(groups, 1) for row in held[:, 0] if row not in group])
    axes.scatter(known[:, 0], known[:, 1], 40, "lightgrey", marker="|", linewidths=2.5, label="known")
    axes.scatter(held[:, 0], held[:, 1], 160, COLOURS[0], marker="|", linewidths=2.5, label="held out")
    axes.set(xlabel="row index", ylabel="turn", yticks=range(1, len(groups) + 1), ylim=(len(groups) + 0.6, 0.4))
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    plt.show()


def choice(sizes: list[int], held_out: list[float], training: list[float]) -> None:
    for k, estimate, score in zip(sizes, held_out, training):
        print(f"k = {k:3}: cross-validated {estimate:.3f}, training {score:.3f}")
    [axes] = panels("Accuracy against k", width=6, height=4.2)
    axes.plot(sizes, held_out, "o-", color=COLOURS[0], label="cross-validated")
    axes.plot(sizes, training, "s--", color=COLOURS[1], label="training")
    axes.set(xscale="log", xlabel="k", ylabel="accuracy")
    axes.set_xticks(sizes, map(str, sizes))
    axes.minorticks_off()
    legend(axes)
    plt.show()


def explain_nearest(indices: Any, X: np.ndarray, row: np.ndarray, k: int) -> None:
    if X.shape[1] != 2 or len(X) > MOST_ROWS or np.ndim(indices) != 1 or not set(indices) <= set(range(len(X))):
        return
    chosen = X[np.asarray(indices, int)]
    [axes] = panels(f"You chose {np.asarray(indices).tolist()}. Are those the {k} nearest, in order?", width=5.5)
    axes.scatter(X[:, 0], X[:, 1], 60, COLOURS[0], label="row of X, with its index")
    for index, point in enumerate(X):
        above = int((X[:index] == point).all(axis=1).sum())  # Repeated rows each get a place for their index.
        axes.annotate(str(index), point, (7 + 10 * above, 6), textcoords="offset points", weight="bold")
    for point in chosen:
        axes.add_patch(Circle(tuple(row), np.linalg.norm(point - row).item(), fill=False, color="grey", ls=":"))
    _join(axes, row, chosen, "row")
    _to_scale(axes)


def explain_knn(labels: Any, X: np.ndarray, y: np.ndarray, rows: np.ndarray, k: int) -> None:
    if X.shape[1] != 2 or len(X) > MOST_ROWS or len(rows) != 1 or np.shape(labels) != (1,):
        return
    [axes] = panels(f"You gave the star class {labels[0]}. How do its {k} nearest vote?", width=5.5)
    scatter(axes, X, y, size=60)
    _join(axes, rows[0], X[:0], "new row")
    _to_scale(axes)


def explain_folds(groups: Any, n: int, count: int, rng: Any) -> None:
    times = [sum(list(group).count(row) for group in groups) for row in range(n)]
    sizes = [len(group) for group in groups]
    if n > MOST_ROWS or (set(times) == {1} and len(sizes) == count and max(sizes) - min(sizes) <= 1):
        return
    left, right = panels("Is each row dealt exactly once?", f"Are there {count} groups of nearly one size?", height=2.8)
    for axes, heights, across, up in [(left, times, "row", "times dealt"), (right, sizes, "group", "size")]:
        axes.bar(range(len(heights)), heights, color=COLOURS[0])
        axes.set(xlabel=across, ylabel=up, xlim=(-0.6, len(heights) - 0.4))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    plt.show()


def _predict(knn: Function, X: np.ndarray, y: np.ndarray, k: int, rows: np.ndarray) -> np.ndarray:
    return np.asarray(knn(X, y, rows, k)).astype(int)


def _join(axes: Axes, row: np.ndarray, ends: np.ndarray, name: str) -> None:
    for end in ends:
        axes.plot([row[0], end[0]], [row[1], end[1]], color="black", linewidth=1, zorder=0)
    axes.scatter(ends[:, 0], ends[:, 1], 110, facecolors="none", edgecolors="black")
    axes.scatter(row[0], row[1], 150, "black", marker="*", edgecolors="white", linewidths=0.5, label=name)


def _to_scale(axes: Axes) -> None:
    axes.set(xlabel="feature 0", ylabel="feature 1")
    axes.set_aspect("equal", adjustable="datalim")
    axes.margins(0.15)
    legend(axes)
    plt.show()
