"""The lesson's pictures. They draw what your functions return, and you need not read them."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from selfcheck.drawing import COLOURS, legend, library_regions, panels, regions

Function = Callable[..., Any]


def samples(bootstrap: Function) -> None:
    rng = np.random.default_rng(0)
    counts = np.array([np.bincount(bootstrap(20, rng), minlength=20) for _ in range(6)])
    [axes] = panels(f"How often each row was drawn ({np.mean(counts == 0):.0%} left out)", width=7, height=2.8)
    _numbers(axes, np.where(counts, counts, np.nan))
    axes.set(xlabel="row", ylabel="sample")
    plt.show()


def accuracy_by_size(forest: Any, vote: Function, X: np.ndarray, y: np.ndarray) -> None:
    [axes] = panels("Accuracy against the number of trees", width=7, height=4)
    alone = [np.mean(tree.predict(X) == y) for tree in forest]
    axes.plot(range(1, len(forest) + 1), alone, ".", color=COLOURS[1], label="that tree alone")
    sizes = [size for size in (1, 3, 5, 9, 15, 25, 35, 51, 75) if size < len(forest)] + [len(forest)]
    together = [np.mean(vote(forest[:size], X) == y) for size in sizes]
    axes.plot(sizes, together, "-s", color=COLOURS[0], markersize=4, label="the vote of the trees so far")
    axes.set(xlabel="number of trees", ylabel="test accuracy")
    legend(axes)
    plt.show()


def tree_and_forests(forest: Any, vote: Function, library_forest: Any, X: np.ndarray, y: np.ndarray) -> None:
    titles = "Your first tree", f"Your forest of {len(forest)}", f"scikit-learn's forest of {len(library_forest)}"
    first, ours, theirs = panels(*titles, width=3.7, height=4)
    library_regions(first, forest[0], X, y)
    regions(ours, lambda rows: vote(forest, rows), X, y)
    library_regions(theirs, library_forest, X, y)
    plt.show()


def explain_vote(winners: Any, trees: list[Any], X: np.ndarray) -> None:
    table = np.array([*(tree.predict(X) for tree in trees), winners], dtype=float)
    [axes] = panels("The votes, and your result", width=3 + 0.4 * len(X), height=1 + 0.4 * len(table))
    _numbers(axes, table)
    axes.set_yticks(range(len(table)), [*(f"tree {index}" for index in range(len(trees))), "yours"])
    axes.axhline(len(trees) - 0.5, color="black")
    axes.set(xlabel="row")
    plt.show()


def _numbers(axes: Any, table: np.ndarray) -> None:
    axes.imshow(table, cmap="Blues", vmin=-0.5, vmax=2 * np.nanmax(table) + 1, aspect="auto")
    for (line, place), value in np.ndenumerate(table):
        axes.text(place, line, "" if np.isnan(value) else f"{value:.3g}", ha="center", va="center")
    axes.set_xticks(range(table.shape[1]))
    axes.set_yticks(range(len(table)))
