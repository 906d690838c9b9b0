"""Uses only the first two columns."""


def assign(X, centres):
    import math
    out = []
    for p in X:
        d = [math.sqrt((p[0] - c[0]) ** 2 + (p[1] - c[1]) ** 2) for c in centres]
        out.append(int(np.argmin(d)))
    return out
