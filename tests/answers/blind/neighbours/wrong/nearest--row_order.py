"""Returns the right rows in table order, not nearest first."""
def nearest(X, row, k):
    rank = np.linalg.norm(X - row, axis=1).argsort().argsort()
    return np.where(rank < k)[0]
