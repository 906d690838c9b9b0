"""Returns the winning count."""
def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in trees], dtype=int)
    return np.array([np.bincount(column).max() for column in predictions.T])
