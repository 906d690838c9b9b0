"""Returns the smallest distance, not its index."""


def assign(X, centres):
    out = []
    for p in X:
        ds = [np.sqrt(np.sum((p - c) ** 2)) for c in centres]
        out.append(min(ds))
    return np.array(out)
