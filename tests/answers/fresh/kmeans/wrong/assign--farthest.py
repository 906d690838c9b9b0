"""Takes the largest distance instead of the smallest."""


def assign(X, centres):
    d = [np.linalg.norm(X - c, axis=1) for c in centres]
    return np.argmax(d, axis=0)
