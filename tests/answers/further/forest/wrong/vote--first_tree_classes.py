"""Counts only the classes that the first tree predicts somewhere."""
def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in trees], dtype=int)
    classes = np.unique(predictions[0])
    return np.array([classes[(column[:, None] == classes).sum(axis=0).argmax()] for column in predictions.T])
