"""Pops the trees off the caller's list."""
def vote(trees, X):
    predictions = np.array([trees.pop().predict(X) for _ in range(len(trees))], dtype=int)
    return np.array([np.bincount(column).argmax() for column in predictions.T])
