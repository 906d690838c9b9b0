"""Its own helper is named cdist, and SciPy is imported but never used."""
import scipy.spatial

def cdist(A, B):
    return np.stack([np.sqrt(np.square(A - b).sum(axis=1)) for b in B], axis=1)

def assign(X, centres, metric=cdist):
    return metric(np.asarray(X, float), np.asarray(centres, float)).argmin(axis=1).astype(np.int32)
