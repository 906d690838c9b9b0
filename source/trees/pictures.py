"""The lesson's pictures. They draw what your functions return, and you need not read them."""

from collections.abc import Callable
from itertools import count
from typing import Any
from unittest.mock import patch

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from selfcheck.drawing import COLOURS, legend, library_regions, panels, regions, scatter
from sklearn.tree import plot_tree

Function = Callable[..., Any]
DEEPEST = 20


def impurities(gini: Function, entropy: Function) -> None:
    [axes] = panels("Impurity of 100 labels from two classes", width=5)
    ones = np.arange(101)
    for measure, name, colour, style in zip((gini, entropy), ("Gini", "entropy"), COLOURS, ("-", "--")):
        values = [measure((np.arange(100) < number).astype(int)) for number in ones]
        axes.plot(ones / 100, values, style, color=colour, label=name)
    axes.set(xlabel="share of class 1", ylabel="impurity")
    legend(axes)
    plt.show()


def scores(values: np.ndarray, y: np.ndarray, name: str, gini: Function, information_gain: Function) -> None:
    [axes] = panels("The score at each threshold", width=6)
    thresholds = np.sort(values)
    found = [gini(y) - information_gain(y, values <= threshold, gini) for threshold in thresholds]
    axes.step(thresholds, found, where="post", color=COLOURS[0], label="every threshold")
    fifths = [len(y) * fifth // 5 for fifth in range(1, 5)]
    axes.plot(thresholds[fifths], np.take(found, fifths), "s", color=COLOURS[1], label="the four percentiles")
    axes.set(xlabel=f"threshold on “{name}”", ylabel="score (lower is better)", ylim=0)
    legend(axes)
    plt.show()


def diagram(tree: Any, title: str, names: Any = None) -> None:
    leaves, levels = _size(tree := _plain(tree))
    _diagram(panels(title, width=max(4.5, 0.95 * leaves), height=0.9 + 0.85 * levels)[0], tree, names)
    plt.show()


def accuracy(tree: Any, walk: Function, X: np.ndarray, y: np.ndarray) -> float:
    return float(np.mean(_predictions(tree, walk, X) == y))


def scanning(grow: Function, scan_split: Function, impurity: Function) -> Function:
    """A `grow` whose calls to best_split are answered by scan_split."""
    notebook = grow.__globals__
    answers: dict[bytes, Any] = {}  # A deeper tree asks the shallower one's questions again.

    def best_split(X: Any, y: Any) -> Any:
        X, y = np.asarray(X), np.asarray(y)
        if (key := X.tobytes() + y.tobytes()) not in answers:
            feature, threshold, gain = scan_split(X, y, impurity)
            answers[key] = feature, threshold, notebook["gini"](y) * (1 - gain / impurity(y) if gain else 1)
        return answers[key]

    def grow_by_scanning(X: np.ndarray, y: np.ndarray, depth: int) -> Any:
        with patch.dict(notebook, best_split=best_split):
            return grow(X, y, depth)

    return grow_by_scanning


def tree_and_regions(tree: Any, walk: Function, X: np.ndarray, y: np.ndarray) -> None:
    left, right = panels("Your tree", "Its decision regions", width=5, height=4.2)
    _diagram(left, _plain(tree), None)
    regions(right, lambda rows: _predictions(tree, walk, rows), X, y)
    plt.show()


def library_tree_and_regions(model: Any, X: np.ndarray, y: np.ndarray) -> None:
    left, right = panels("", "Its decision regions", width=5, height=4.2)
    plot_tree(model, ax=left, feature_names=["feature 0", "feature 1"], impurity=False, rounded=True, fontsize=7)
    left.set_title("scikit-learn's tree", fontsize=11)
    library_regions(right, model, X, y)
    plt.show()


def depths(growers: dict[Function, Function], walk: Function, *data: np.ndarray) -> None:
    X, y, X_test, y_test = data
    [axes] = panels("Accuracy against depth", width=7, height=4)
    for (measure, grow), colour, shape in zip(growers.items(), COLOURS, "os"):
        found: list[tuple[float, float]] = []
        while len(found) < DEEPEST and (not found or found[-1][0] < 1):
            tree = grow(X, y, len(found) + 1)
            found.append((accuracy(tree, walk, X, y), accuracy(tree, walk, X_test, y_test)))
        for values, rows, style in zip(np.transpose(found), ("training", "test"), ("--", "-")):
            label = f"{measure.__name__}, {rows}"
            axes.plot(range(1, len(found) + 1), values, style + shape, color=colour, markersize=4, label=label)
        best = int(np.argmax([test for _, test in found]))
        for depth in (best + 1, len(found)):
            training, test = found[depth - 1]
            print(f"{measure.__name__}: at depth {depth}, training {training:.3f} and test {test:.3f}")
    axes.set(xlabel="depth", ylabel="accuracy")
    axes.locator_params(axis="x", integer=True)
    legend(axes)
    plt.show()


def explain_best_split(split: Any, X: np.ndarray, y: np.ndarray, *_: Any) -> None:
    feature, threshold, _score = split
    values, threshold = X[:, feature], float(threshold)
    [axes] = panels("Your split: rows on or left of the line go left", width=5, height=3)
    scatter(axes, np.column_stack([values, np.arange(len(y))]), y)
    axes.axvline(threshold, color="black", linestyle="--")
    axes.set(xlabel=f"feature {feature}", ylabel="row number")
    axes.locator_params(axis="y", integer=True)
    legend(axes)
    plt.show()


explain_scan_split = explain_best_split


def explain_grow(tree: Any, *_: Any) -> None:
    if _size(_plain(tree))[0] > 1:
        diagram(tree, "The tree that you returned")


def explain_walk(_answer: Any, tree: Any, row: np.ndarray) -> None:
    if 1 < _size(tree)[0] < 9:
        diagram(tree, f"Where does the row {row.tolist()} end up?")


def _plain(tree: Any) -> Any:
    """With tuples and Python integers, which is all that `walk` is asked to handle."""
    if isinstance(tree, int | np.integer):
        return int(tree)
    return int(tree[0]), float(tree[1]), *map(_plain, tree[2:])


def _predictions(tree: Any, walk: Function, X: np.ndarray) -> np.ndarray:
    tree = _plain(tree)
    return np.array([walk(tree, row) for row in X])


def _size(tree: Any) -> tuple[int, int]:
    """How many leaves and levels."""
    if isinstance(tree, int):
        return 1, 1
    leaves, levels = zip(*map(_size, tree[2:]))
    return sum(leaves), 1 + max(levels)


def _diagram(axes: Axes, tree: Any, names: Any) -> None:
    slots = count()

    def draw(node: Any, level: int) -> float:
        if isinstance(node, int):
            place, text, colour = float(next(slots)), f"class {node}", COLOURS[node % len(COLOURS)]
        else:
            below = [draw(child, level - 1) for child in node[2:]]
            place, colour = sum(below) / 2, "#555555"
            name = f"feature {node[0]}" if names is None else names[node[0]].replace(" ", "\n", 1)
            text = f"{name}\n≤ {node[1]:.3f}?"
            for end, word in zip(below, ("yes", "no")):
                axes.plot([place, end], [level, level - 1], color="grey", linewidth=1)
                axes.text((place + end) / 2, level - 0.5, word, fontsize=7, **_box("white", 0.1))
        axes.text(place, level, text, fontsize=8, **_box(colour, 0.35))
        return place

    draw(tree, 0)
    leaves, levels = _size(tree)
    axes.set(xlim=(-0.6, leaves - 0.4), ylim=(0.7 - levels, 0.45))
    axes.set_axis_off()


def _box(colour: str, pad: float) -> dict[str, Any]:
    box = {"boxstyle": f"round,pad={pad}", "facecolor": "white", "edgecolor": colour, "linewidth": 1.5}
    return {"ha": "center", "va": "center", "bbox": box}
