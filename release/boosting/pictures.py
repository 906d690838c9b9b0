"""The lesson's pictures. They draw what your functions return, and you need not read them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from selfcheck.drawing import COLOURS, SHAPES, legend, panels

Function = Callable[..., Any]
Rows = tuple[np.ndarray, np.ndarray]
GRID = np.linspace(0, 6, 400)[:, None]
TRAINING, VALIDATION, PREDICTION = COLOURS[0], COLOURS[1], COLOURS[5]


def data(X: np.ndarray, y: np.ndarray, X_valid: np.ndarray, y_valid: np.ndarray) -> None:
    [axes] = panels("A wave, with noise", width=6)
    _rows(axes, X[:, 0], y)
    axes.scatter(X_valid[:, 0], y_valid, 18, VALIDATION, marker=SHAPES[1], label="validation row")
    legend(axes)
    plt.show()


def stump(title: str, fitted: Any, X: np.ndarray, y: np.ndarray, stump_predict: Function) -> None:
    print(f"feature {fitted[0]} <= {fitted[1]:.2f}: predict {fitted[2]:.2f}, otherwise {fitted[3]:.2f}")
    model(title, fitted, X, y, stump_predict)


def model(title: str, fitted: Any, X: np.ndarray, y: np.ndarray, predict: Function) -> None:
    guesses = np.asarray(predict(fitted, X), dtype=float)
    print(f"training error: {np.mean((y - guesses) ** 2):.3f}, against {y.var():.3f} for the mean alone")
    [axes] = panels(title, width=6)
    _fit(axes, partial(predict, fitted), X, y)
    axes.vlines(X[:, 0], y, guesses, "grey", linewidth=0.8, zorder=0, label="error")
    legend(axes)
    plt.show()


def stages(fitted: Any, counts: list[int], X: np.ndarray, y: np.ndarray, boost_predict: Function) -> None:
    _, grid = plt.subplots(2, len(counts), figsize=(12, 5.2), sharex=True, sharey=True, layout="constrained")
    for (above, below), count in zip(grid.T, counts):
        predict = partial(boost_predict, (fitted[0], fitted[1], fitted[2][:count]))
        residuals = y - np.asarray(predict(X), dtype=float)
        _fit(above, predict, X, y)
        above.set_title(f"After {count} {'stump' if count == 1 else 'stumps'}", fontsize=11)
        below.axhline(0, color="grey", linewidth=0.8)
        _rows(below, X[:, 0], residuals, "residual")
        below.set_title(f"Left over: error {np.mean(residuals**2):.3f}", fontsize=11)
    for axes in grid.flat:
        axes.spines[["top", "right"]].set_visible(False)
        axes.label_outer()
    plt.show()


def errors(fitted: Any, count: int, train: Rows, valid: Rows, boost_predict: Function, noise: float) -> None:
    training, validation = (_curve(fitted, *rows, boost_predict) for rows in (train, valid))
    last = len(fitted[2])
    for words, used in [("no stump", 0), (f"best count, {count} stumps", count), (f"all {last} stumps", last)]:
        print(f"{words}: training error {training[used]:.3f}, validation error {validation[used]:.3f}")
    both = panels("The first 50 rounds", "All the rounds, from closer up", width=5.4, height=4)
    for axes, end, top in zip(both, (50, last), (1.05 * validation.max(), 2 * validation[last])):
        axes.plot(training, color=TRAINING, linestyle="--", label="training")
        axes.plot(validation, color=VALIDATION, label="validation")
        axes.axhline(noise, color="grey", linestyle=":", label="noise")
        axes.scatter(count, validation[count], 60, "black", marker="X", zorder=3, label="best count")
        axes.set(xlabel="stumps", ylabel="mean squared error", xlim=(0, end), ylim=(0, top))
        legend(axes)
    plt.show()


def beside(fitted: Any, library: Any, X: np.ndarray, y: np.ndarray, X_valid: np.ndarray, predict: Function) -> None:
    for word, rows in [("training", X), ("validation", X_valid)]:
        apart = abs(np.asarray(predict(fitted, rows), dtype=float) - library.predict(rows)).max()
        print(f"largest difference from the library on the {word} rows: {apart:.6f}")
    both = panels("Your boost", "GradientBoostingRegressor", width=5.4)
    for axes, function in zip(both, (partial(predict, fitted), library.predict)):
        _fit(axes, function, X, y)
        legend(axes)
    plt.show()


def explain_fit_stump(fitted: Any, X: np.ndarray, y: np.ndarray) -> None:
    column = X[:, fitted[0]]
    guesses = _sides(fitted, X)
    [axes] = panels("Is each side at its mean?\nWould another gap leave less error?", width=5.4)
    _misses(axes, column, y, guesses, "y")
    axes.axvline(fitted[1], color="black", linestyle=":", label="threshold")
    axes.set_xlabel(f"feature {fitted[0]}")
    legend(axes)
    plt.show()


def explain_boost(fitted: Any, X: np.ndarray, y: np.ndarray, rounds: int, rate: float) -> None:
    """Each of the first stumps, over the residuals that it should fit."""
    steps = [_sides(each, X) for each in fitted[2][:3]]
    if X.shape[1] > 1 or not steps:
        return
    remaining = y - float(fitted[0])
    titles = [f"Does stump {place + 1} fit what was left?" for place in range(len(steps))]
    for axes, step in zip(panels(*titles), steps):
        _misses(axes, X[:, 0], remaining, step, "residual")
        legend(axes)
        remaining = remaining - rate * step
    plt.show()


def explain_best_rounds(count: Any, fitted: Any, X: np.ndarray, y: np.ndarray) -> None:
    chosen = float(count)
    curve = _curve(fitted, X, y, lambda single, rows: single[1] * _sides(single[2][0], rows))
    [axes] = panels("Is your count at the lowest point?", width=5.4)
    axes.plot(curve, "o-", color=VALIDATION, label="error")
    axes.axvline(chosen, color="black", linestyle=":", label="your count")
    axes.set(xlabel="stumps", ylabel="mean squared error")
    axes.locator_params(axis="x", integer=True)
    legend(axes)
    plt.show()


def _sides(fitted: Any, X: np.ndarray) -> np.ndarray:
    return np.where(X[:, fitted[0]] > fitted[1], float(fitted[3]), float(fitted[2]))


def _curve(fitted: Any, X: np.ndarray, y: np.ndarray, boost_predict: Function) -> np.ndarray:
    """The error at each count. Asking for one stump at a time keeps plain loops quick."""
    moves = [np.full(len(X), fitted[0]), *(boost_predict((0.0, fitted[1], [each]), X) for each in fitted[2])]
    return np.asarray(((np.cumsum(moves, axis=0, dtype=float) - y) ** 2).mean(axis=1))


def _rows(axes: Axes, column: np.ndarray, heights: np.ndarray, noun: str = "y") -> None:
    axes.scatter(column, heights, 18, TRAINING, label="training row")
    axes.set(xlabel="feature 0", ylabel=noun)


def _fit(axes: Axes, predict: Function, X: np.ndarray, y: np.ndarray) -> None:
    _rows(axes, X[:, 0], y)
    places = np.sort(np.concatenate([GRID, X]), axis=0)  # With the rows, so that no narrow spike is missed.
    axes.plot(places[:, 0], predict(places), color=PREDICTION, drawstyle="steps-mid", label="prediction")


def _misses(axes: Axes, column: np.ndarray, heights: np.ndarray, guesses: np.ndarray, noun: str) -> None:
    axes.vlines(column, heights, guesses, "grey", linewidth=0.8, zorder=0)
    _rows(axes, column, heights, noun)
    axes.scatter(column, guesses, 300, PREDICTION, marker="_", label="your stump")
