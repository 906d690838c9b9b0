"""Multiplies a mask of minima by the indices, so tied indices add up."""
def assign(X, centres):
    d = np.linalg.norm(X[:, None] - np.asarray(centres), axis=2)
    return (d == d.min(axis=1, keepdims=True)) @ np.arange(len(centres))
