"""Assigns instead of accumulating."""


def entropy(y):
    tally = {}
    for v in y:
        tally[v] = tally.get(v, 0) + 1
    e = 0
    for n in tally.values():
        e = -(n / len(y)) * np.log2(n / len(y))
    return e
