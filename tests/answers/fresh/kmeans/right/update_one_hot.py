"""One-hot matrix product."""


def update(X, labels, centres):
    H = np.equal.outer(np.arange(len(centres)), labels).astype(float)
    n = H.sum(1, keepdims=True)
    return np.divide(H @ X, n, out=np.array(centres, float), where=n > 0)
