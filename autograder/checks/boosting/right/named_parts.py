"""Named tuples, an extra parameter, a print, and stumps of zeros once nothing is left to learn."""

from collections import namedtuple

Stump = namedtuple("Stump", "feature threshold left right")
Model = namedtuple("Model", "start rate stumps")


def boost(X, y, rounds=100, rate=0.1, verbose=True):
    remaining, stumps = y - np.mean(y), ()
    while len(stumps) < rounds:
        stump = Stump(0, 0, 0, 0) if np.allclose(remaining, 0) else Stump(*fit_stump(X, remaining))
        remaining -= rate * np.array(stump_predict(stump, X))
        stumps += (stump,)
    if verbose:
        print("error:", np.mean(remaining**2))
    return Model(float(np.mean(y)), float(rate), stumps)
