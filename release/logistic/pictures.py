"""The lesson's pictures. They draw what your code returns, and you need not read them."""

from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from selfcheck.drawing import COLOURS, MARGIN, legend, panels, scatter

Function = Callable[..., Any]
Loss = Callable[[np.ndarray], float]  # Of the scores.
CHANCE = "probability of class 1"
FADE = LinearSegmentedColormap.from_list("fade", [COLOURS[0], "white", COLOURS[1]])
GUIDE: dict[str, Any] = {"color": "grey", "linewidth": 1, "linestyle": ":", "zorder": 0}
MOST_WEIGHTS = 3  # More panels would not fit side by side.


def points(X: np.ndarray, y: np.ndarray, names: Any) -> None:
    [axes] = panels(f"{len(X)} training rows, standardised", width=5, height=4.2)
    scatter(axes, X, y, size=12)
    axes.set(xlabel=names[0], ylabel=names[1])
    legend(axes)
    plt.show()


def curve(sigmoid: Function) -> None:
    [axes] = panels("Your sigmoid", width=5, height=3.2)
    z = np.linspace(-8, 8, 81)
    axes.plot(z, sigmoid(z), color=COLOURS[2])
    axes.axhline(0.5, **GUIDE)
    axes.axvline(0, **GUIDE)
    axes.set(xlabel="score z", ylabel=CHANCE)
    plt.show()


def charges(log_loss: Function) -> None:
    [axes] = panels("Your log loss for one row", width=5)
    chances = np.linspace(0.01, 0.99, 99)
    for label, style in enumerate(["-", "--"]):
        losses = [log_loss(np.array([label]), np.array([p])) for p in chances]
        axes.plot(chances, losses, style, color=COLOURS[label], label=f"a row of class {label}")
    axes.set(xlabel=f"p, the {CHANCE}", ylabel="loss")
    legend(axes)
    plt.show()


def slopes(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, sigmoid: Function, log_loss: Function, gradient: Function
) -> None:
    _tangents(gradient(X, y, w, b), X, w, b, lambda scores: log_loss(y, np.asarray(sigmoid(scores))))


def border(model: Any, X: np.ndarray, y: np.ndarray, names: Any) -> None:
    [axes] = panels("Your model on two features, and its border", width=6, height=4.4)
    across, up = np.meshgrid(*np.linspace(X.min(axis=0) - MARGIN, X.max(axis=0) + MARGIN, 50).T)
    chances = np.reshape(model.probability(np.column_stack([across.ravel(), up.ravel()])), across.shape)
    shading = axes.contourf(across, up, chances.clip(0, 1), np.linspace(0, 1, 11), cmap=FADE, alpha=0.45)
    plt.colorbar(shading, label=CHANCE)
    axes.contour(across, up, chances, [0.5], colors="black")
    scatter(axes, X, y, size=12)
    axes.set(xlabel=names[0], ylabel=names[1])
    legend(axes)
    plt.show()


def falling(losses: dict[int, float]) -> None:
    [axes] = panels("Your training loss", width=5)
    axes.plot(list(losses), list(losses.values()), "o-", color=COLOURS[2], label="your model")
    axes.axhline(np.log(2), label="always saying 0.5", **GUIDE)
    axes.set(xscale="log", xlabel="steps", ylabel="log loss", ylim=(0, None))
    axes.set_xticks(list(losses), map(str, losses))
    legend(axes)
    plt.show()


def agreement(yours: Any, theirs: np.ndarray, y: np.ndarray) -> None:
    [axes] = panels(f"The {CHANCE}, for each test row", width=4.6, height=4.6)
    axes.plot([0, 1], [0, 1], **GUIDE)
    scatter(axes, np.column_stack([yours, theirs]), y, size=18)
    axes.set(xlabel="your model", ylabel="the library's")
    legend(axes)
    plt.show()


def ever_steeper(
    models: dict[int, Any], X: np.ndarray, y: np.ndarray, log_loss: Function, new_row: float, new_label: int
) -> None:
    [axes] = panels("Your model after more and more steps", width=6.4, height=4)
    line = np.linspace(X.min(), X.max(), 81)[:, None]
    print("steps  weight  training accuracy  training loss  loss on the new row")
    for (steps, model), colour, style in zip(models.items(), COLOURS[2:], [":", "--", "-"]):
        accuracy, loss = np.mean(model.predict(X) == y), log_loss(y, np.asarray(model.probability(X)))
        surprise = log_loss(np.array([new_label]), np.asarray(model.probability(np.array([[new_row]]))))
        print(f"{steps:5}  {model.w[0]:6.2f}  {accuracy:17.3f}  {loss:13.3f}  {surprise:19.2f}")
        axes.plot(line, model.probability(line), style, color=colour, label=f"{steps} steps", zorder=0)
    scatter(axes, np.column_stack([X, y]), y, size=50)
    axes.scatter(new_row, new_label, 130, "black", marker="*", label="the new row")
    axes.set(xlabel="the feature", ylabel=CHANCE)
    legend(axes)
    plt.show()


def explain_sigmoid(result: Any, z: Any) -> None:
    if np.shape(result) != np.shape(z) or np.abs(z).max() > 20 or not np.isfinite(result).all():
        return
    [axes] = panels("Do your values lie on the curve?", width=5)
    line = np.linspace(-1, 1, 101) * max(6, np.abs(z).max())
    axes.plot(line, (1 + np.tanh(line / 2)) / 2, color="grey", label="the sigmoid")
    axes.scatter(z, result, 50, COLOURS[5], label="your values", zorder=2)
    axes.set(xlabel="score z", ylabel=CHANCE)
    legend(axes)
    plt.show()


def explain_log_loss_gradient(result: Any, X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float) -> None:
    dw, db = result
    if len(w) <= MOST_WEIGHTS and np.shape(dw) == w.shape and np.shape(db) == () and np.isfinite([*dw, db]).all():
        _tangents(result, X, w, b, lambda scores: np.logaddexp(0, np.where(y, -scores, scores)).mean())


def _tangents(gradient: Any, X: np.ndarray, w: np.ndarray, b: float, loss: Loss) -> None:
    """The loss along each weight and the bias, with a line of the slope that `gradient` claims."""
    names = [*(f"w[{feature}]" for feature in range(len(w))), "b"]
    claimed, columns, scores = [*gradient[0], gradient[1]], [*X.T, np.ones(len(X))], X @ w + b
    titles = [f"Your slope along {name}: {slope:.3f}" for name, slope in zip(names, claimed)]
    row = panels(*titles, width=3.2, height=3.3)
    for axes, name, value, slope, column in zip(row, names, [*w, b], claimed, columns):
        moves = np.linspace(-2.5, 2.5, 41) / max(1, np.abs(column).max())
        axes.plot(value + moves, [loss(scores + move * column) for move in moves], color=COLOURS[0], label="the loss")
        axes.plot(value + moves, loss(scores) + slope * moves, "--", color=COLOURS[5], label="your slope")
        axes.scatter(value, loss(scores), 30, "black", zorder=2)
        axes.set(xlabel=name, ylabel="log loss")
        axes.locator_params(nbins=4)
    legend(row[len(row) // 2])
    plt.show()
