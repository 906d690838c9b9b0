"""The lesson's pictures. They draw what your functions return, and you need not read them."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from selfcheck.drawing import COLOURS, legend, panels

Function = Callable[..., Any]
BLUE, ORANGE = COLOURS[:2]
DASHES = ["-", "--", ":", "-."]
BOTTOM = np.array([45, 150])  # About where the best w and b are. Each map has it in the middle.
NEAR, FAR = 175, 430  # How far a map reaches from there.


def points(X: np.ndarray, y: np.ndarray) -> None:
    _patients(panels(f"{len(X)} patients", width=5)[0], X, y)
    plt.show()


def guesses(X: np.ndarray, y: np.ndarray, mse: Function, lines: list[tuple[float, float]]) -> None:
    """Each line, with the errors of every tenth row."""
    titles = [f"w = {w}, b = {b}: mse {mse(X, y, np.array([float(w)]), b):.0f}" for w, b in lines]
    for axes, (w, b) in zip(panels(*titles, width=3.5, height=3.3), lines):
        _patients(axes, X, y)
        _errors(axes, X[::10, 0], y[::10], w, b)
        _line(axes, X, w, b, color=BLUE)
        axes.set_ylim(-20, 370)
    plt.show()


def landscape(loss: Function, gradient: Function | None = None) -> None:
    """The loss from above, and with `gradient`, which way is downhill."""
    [axes] = panels("Against your gradient" if gradient else "Your mse for every line", width=5, height=4.6)
    _contours(axes, _heights(loss, NEAR))
    if gradient:
        spots = np.array([[w, b] for w in (-65.0, 10.0, 80.0, 155.0) for b in (40.0, 115.0, 190.0, 265.0)])
        downhill = -np.array([gradient(spot) for spot in spots])
        axes.quiver(*spots.T, *downhill.T, color=BLUE, angles="xy", scale_units="xy", scale=7, zorder=3)
    plt.show()


def two_gradients(spots: list[np.ndarray], by_formula: Function, by_nudging: Function) -> None:
    rows = [(spot, by_formula(spot), by_nudging(spot)) for spot in spots]
    print(f"{'w, b':>18}{'mse_gradient':>22}{'numerical_gradient':>22}")
    for row in rows:
        print("    ".join(f"{float(first):9.2f}{float(second):9.2f}" for first, second in row))


def paths(loss: Function, by_rate: dict[float, Any]) -> None:
    """Each path on the contours of the loss, and then the loss along each."""
    near, far = _heights(loss, NEAR), _heights(loss, FAR)
    for axes, path, colour in zip(
        panels(*map("rate {}".format, by_rate), height=4.4, width=3.8), by_rate.values(), COLOURS
    ):
        runs_away = np.abs(path - BOTTOM).max() > NEAR
        _contours(axes, far if runs_away else near, labelled=False)
        if runs_away:
            axes.set_title(f"{axes.get_title()}, on a wider map", fontsize=11)
            for step in (1, 2, 5, 6, 9, 10):
                axes.annotate(f"step {step}", path[step], (8, -4), textcoords="offset points", fontsize=8)
        axes.plot(*np.transpose(path), "o-", color=colour, markersize=3, linewidth=1)
        axes.plot(*path[0], "s", color="black", markersize=5, label="start")
        axes.plot(*path[-1], "X", color=colour, markersize=9, markeredgecolor="black", label="end")
        legend(axes)
    plt.show()
    losses(loss, {f"rate {rate}": path for rate, path in by_rate.items()})


def losses(loss: Function, by_name: dict[str, Any]) -> None:
    [axes] = panels("The loss after each step", width=5.5)
    for (name, path), colour, dashes in zip(by_name.items(), COLOURS, DASHES):
        along = _quietly(loss, path)
        axes.plot(along, dashes, color=colour, label=name)
        print(f"{name}: mse goes from {along[0]:.0f} to {along[-1]:.0f} in {len(along) - 1} steps")
    axes.set(xlabel="step", ylabel="mse (log scale)", yscale="log")
    axes.locator_params("x", integer=True)
    legend(axes)
    plt.show()


def fits(X: np.ndarray, y: np.ndarray, by_steps: dict[int, Any], library: Any) -> None:
    on_the_way, in_the_end = panels("Your line, step by step", "Beside the library's", width=5, height=4.2)
    for (steps, (w, b)), colour, dashes in zip(sorted(by_steps.items(), reverse=True), COLOURS, DASHES):
        _line(on_the_way, X, w[0], b, color=colour, linestyle=dashes, label=f"after {steps}")
    w, b = by_steps[max(by_steps)]
    _line(in_the_end, X, w[0], b, color=BLUE, linewidth=5, label="your fit_linear")
    _line(in_the_end, X, *library, color=ORANGE, linestyle="--", label="np.polyfit")
    for axes in (on_the_way, in_the_end):
        _patients(axes, X, y)
        axes.set_ylim(-20, 370)
        legend(axes)
    plt.show()


def explain_mse(_: Any, X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> None:
    if X.shape[1] == 1:
        [axes] = panels("The errors that go into this mse", width=5)
        _line(axes, X, w[0], b, color=BLUE, label="prediction")
        _errors(axes, X[:, 0], y, w[0], b)
        for x, target in zip(X[:, 0], y):
            guess = x * w[0] + b
            axes.annotate(f"{guess - target:+g}", (x, (guess + target) / 2), (5, 0), textcoords="offset points")
        axes.set(xlabel="feature 0", ylabel="y")
        axes.margins(0.15)
        legend(axes)
        plt.show()


def explain_numerical_gradient(slopes: Any, f: Function, point: np.ndarray) -> None:
    if np.shape(slopes) != point.shape or not np.isfinite(slopes).all():
        return
    moves = np.linspace(-0.5, 0.5, 41)
    titles = [f"Only coordinate {place} moves" for place in range(len(point))]
    for place, axes in enumerate(panels(*titles, width=3.6)):
        across, direction = point[place] + moves, np.arange(len(point)) == place
        axes.plot(across, [f(point + move * direction) for move in moves], color=BLUE, label="f")
        axes.plot(across, f(point) + moves * slopes[place], "--", color=ORANGE, label="your slope")
        axes.plot(point[place], f(point), "o", color="black")
        axes.set_xlabel(f"p[{place}]")
        legend(axes)
    plt.gcf().suptitle("Does your slope run along the curve at the dot?", fontsize=11)
    plt.show()


def explain_descend(path: Any, gradient: Function, start: np.ndarray, rate: float, steps: int) -> None:
    path = np.asarray(path, dtype=float)
    if path.shape[1:] != (2,) or not np.isfinite(path).all() or len(path) > 10:
        return
    [axes] = panels(f"Your path: {len(path)} of {steps + 1} points", width=5.5, height=4)
    axes.plot(*start, "s", color="black", markersize=12, fillstyle="none", label="start")
    axes.plot(*path.T, "o", color=BLUE, label="your points")
    for spot in np.unique(path, axis=0):
        places = ", ".join(map(str, np.flatnonzero((path == spot).all(axis=1))))
        axes.annotate(places, spot, (9, -12), textcoords="offset points")
    moves = np.reshape([-rate * gradient(spot) for spot in path[:steps]], (-1, 2))
    arrows: dict[str, Any] = {"angles": "xy", "scale_units": "xy", "scale": 1, "width": 0.006}
    axes.quiver(*path[:steps].T, *moves.T, color=ORANGE, label="the step that is due", **arrows)
    axes.update_datalim(path[:steps] + moves)
    axes.margins(0.2)
    axes.set(xlabel="p[0]", ylabel="p[1]")
    legend(axes)
    plt.show()


def _patients(axes: Axes, X: np.ndarray, y: np.ndarray) -> None:
    axes.scatter(X[:, 0], y, 10, "silver", zorder=0)
    axes.set(xlabel="body mass index, standardised", ylabel="progress of the disease")


def _line(axes: Axes, X: np.ndarray, w: float, b: float, **style: Any) -> None:
    ends = np.array([X.min(), X.max()])
    axes.plot(ends, ends * w + b, **style)


def _errors(axes: Axes, x: np.ndarray, y: np.ndarray, w: float, b: float) -> None:
    axes.vlines(x, y, x * w + b, ORANGE, linewidth=1.2, label="error")
    axes.scatter(x, y, 14, "black", zorder=3, label="row")


def _quietly(loss: Function, spots: Any) -> list[float]:
    """A stray `print` in an answer would otherwise fill the page."""
    with redirect_stdout(io.StringIO()):
        return [float(loss(np.asarray(spot, dtype=float))) for spot in spots]


def _heights(loss: Function, reach: int) -> list[np.ndarray]:
    """On a coarse grid, since a right `mse` may be slow."""
    across, up = np.meshgrid(*np.linspace(BOTTOM - reach, BOTTOM + reach, 25).T)
    return [across, up, np.reshape(_quietly(loss, np.column_stack([across.ravel(), up.ravel()])), across.shape)]


def _contours(axes: Axes, heights: list[np.ndarray], labelled: bool = True) -> None:
    levels = [5000, 8000, 13000, 20000, 30000, 70000, 120000, 180000]
    lines = axes.contour(*heights, levels, colors="grey", linewidths=0.8)
    if labelled:
        axes.clabel(lines, fontsize=8)
    axes.set(xlabel="w", ylabel="b", aspect="equal")
