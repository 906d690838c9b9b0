"""Counts classes 0, 1 and 2 only."""
def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in trees], dtype=int)
    return np.array([np.argmax([np.sum(column == c) for c in range(3)]) for column in predictions.T])
