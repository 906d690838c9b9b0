"""Takes the median prediction, which suits two classes only."""
def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in trees], dtype=int)
    return np.array([int(np.median(column)) for column in predictions.T])
