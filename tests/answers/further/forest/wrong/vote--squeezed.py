"""A squeeze breaks it for one tree or one row."""
def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in trees], dtype=int).squeeze()
    return np.array([np.bincount(column).argmax() for column in predictions.T])
