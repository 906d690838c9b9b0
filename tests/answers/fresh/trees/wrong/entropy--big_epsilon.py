"""Adds 0.001 inside the logarithm."""


def entropy(y):
    eps = 1e-3  # avoid log(0)
    probs = np.bincount(y) / y.shape[0]
    return -np.dot(probs, np.log2(probs + eps))
