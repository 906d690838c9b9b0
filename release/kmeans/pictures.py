"""The lesson's pictures. They draw what your functions return, and you need not read them."""

import io
from collections.abc import Callable
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from IPython.display import Image, display
from matplotlib.axes import Axes
from PIL import Image as Frame
from selfcheck.drawing import COLOURS, legend, panels, scatter

Function = Callable[..., Any]


def points(X: np.ndarray) -> None:
    [axes] = panels(f"{len(X)} rows, no labels")
    axes.scatter(X[:, 0], X[:, 1], 12, "grey")
    axes.set(xlabel="feature 0", ylabel="feature 1")
    plt.show()


def groups(X: np.ndarray, labels: Any, centres: Any, title: str) -> None:
    _groups(panels(title, width=5, height=4.2)[0], X, labels, centres)
    plt.show()


def result(X: np.ndarray, labels: Any, centres: Any, rounds: int) -> None:
    print(f"rounds: {rounds}")
    for group, (across, up) in enumerate(centres):
        print(f"group {group}: {np.sum(np.asarray(labels) == group)} rows around ({across:.1f}, {up:.1f})")
    groups(X, labels, centres, "Your k-means")


def rounds(X: np.ndarray, centres: np.ndarray, assign: Function, update: Function) -> None:
    """A GIF, so that it plays offline and in any notebook viewer."""
    [axes] = panels("", width=5, height=4.2)
    figure, frames, labels = plt.gcf(), [], np.zeros(len(X))
    for step in range(12):
        if step % 2:
            centres = np.asarray(update(X, labels, centres))
        else:
            labels = np.asarray(assign(X, centres)).astype(int)
        axes.clear()
        axes.set_title(f"Round {step // 2 + 1}: {'update the centres' if step % 2 else 'assign the rows'}")
        _groups(axes, X, labels, centres)
        figure.savefig(pixels := io.BytesIO(), format="rgba", dpi=90)
        figure.set_layout_engine("none")  # The frames must line up.
        frames.append(Frame.frombytes("RGBA", (450, 378), pixels.getvalue()).convert("RGB"))
    plt.close(figure)
    frames[0].save(gif := io.BytesIO(), "GIF", append_images=frames[1:], save_all=True, duration=900, loop=0)
    display(Image(gif.getvalue(), format="gif", alt="The centres move round by round, and the groups follow."))


def best_and_worst(X: np.ndarray, results: list[Any]) -> None:
    inertias = [((X - np.asarray(centres)[np.asarray(labels, int)]) ** 2).sum() for labels, centres, _ in results]
    seeds = {"Best": int(np.argmin(inertias)), "Worst": int(np.argmax(inertias))}
    titles = [f"{word}: seed {seed}, inertia {inertias[seed]:.0f}" for word, seed in seeds.items()]
    for axes, seed in zip(panels(*titles, width=5, height=4.2), seeds.values()):
        labels, centres, _ = results[seed]
        ends = np.asarray(centres)[np.asarray(labels, int)]
        # Too many groups for a colour each, so each row is joined to its centre.
        axes.plot([X[:, 0], ends[:, 0]], [X[:, 1], ends[:, 1]], color="silver", linewidth=0.8, zorder=0)
        axes.scatter(X[:, 0], X[:, 1], 10, COLOURS[0], label="row")
        _centres(axes, centres)
        axes.set(xlabel="feature 0", ylabel="feature 1")
        legend(axes)
    plt.show()


def explain_assign(labels: Any, X: np.ndarray, centres: np.ndarray) -> None:
    if X.shape[1] == 2 and np.shape(labels) == (len(X),):
        _ties("Each row, joined to the centre that you chose", X, labels, centres, centres[np.asarray(labels, int)])


def explain_update(moved: Any, X: np.ndarray, labels: np.ndarray, centres: np.ndarray) -> None:
    if X.shape[1] == 2 and np.shape(moved) == centres.shape:
        _ties("Is each new centre in the middle of its rows?", X, labels, moved, np.asarray(moved)[labels])


def _ties(title: str, X: np.ndarray, labels: Any, centres: Any, ends: np.ndarray) -> None:
    [axes] = panels("", width=5)
    axes.plot([X[:, 0], ends[:, 0]], [X[:, 1], ends[:, 1]], color="grey", linewidth=1, zorder=0)
    _groups(axes, X, labels, centres, size=70)
    axes.set_aspect("equal", adjustable="datalim")
    axes.set_title(title, fontsize=11, pad=16)  # Clear of the topmost centre's number.
    axes.margins(0.2)
    plt.show()


def _groups(axes: Axes, X: np.ndarray, labels: Any, centres: Any, size: float = 12) -> None:
    scatter(axes, X, labels, "group", size)
    _centres(axes, centres)
    tag = {"boxstyle": "circle,pad=0.1", "facecolor": "white", "edgecolor": "none"}
    for index, centre in enumerate(centres):
        axes.annotate(str(index), centre, (8, 6), textcoords="offset points", weight="bold", bbox=tag)
    legend(axes)


def _centres(axes: Axes, centres: Any) -> None:
    across, up = np.transpose(centres)
    axes.scatter(across, up, 130, "black", marker="X", edgecolors="white", label="centre")
