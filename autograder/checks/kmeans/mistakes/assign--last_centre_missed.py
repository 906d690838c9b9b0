"""Never tries the last centre.

It looks as if no row ever gets the last label. Where does the loop over the centres end?
"""


def assign(X, centres):
    return np.linalg.norm(X[:, None] - centres[: max(1, len(centres) - 1)], axis=2).argmin(axis=1)
