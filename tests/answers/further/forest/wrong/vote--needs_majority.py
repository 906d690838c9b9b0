"""Falls back on the first tree when no class has over half the votes."""
def winner(column):
    counts = np.bincount(column)
    return counts.argmax() if 2 * counts.max() > len(column) else column[0]

def vote(trees, X):
    predictions = np.array([tree.predict(X) for tree in trees], dtype=int)
    return np.array([winner(column) for column in predictions.T])
