"""Asks the lesson's forest instead of its argument."""
def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in forest], dtype=int)
    return np.array([np.bincount(column).argmax() for column in predictions.T])
