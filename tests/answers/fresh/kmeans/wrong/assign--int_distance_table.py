"""Stores distances in an integer table, which truncates them."""


def assign(X, centres):
    table = np.full((len(X), len(centres)), 0)
    for j, mu in enumerate(centres):
        table[:, j] = np.sqrt(((X - mu) ** 2).sum(axis=1))
    return table.argmin(axis=1)
