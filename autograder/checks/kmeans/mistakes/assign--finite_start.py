"""Starts the best distance at a finite number.

It looks as if a row that is far from every centre gets label 0. What should the best distance start out as?
"""


def assign(X, centres):
    distances = np.linalg.norm(X[:, None] - centres, axis=2)
    return np.where(distances.min(axis=1) < 9999, distances.argmin(axis=1), 0)
