"""Reshapes the predictions instead of transposing them."""
def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in trees], dtype=int)
    return np.array([np.bincount(column).argmax() for column in predictions.reshape(len(X), -1)])
