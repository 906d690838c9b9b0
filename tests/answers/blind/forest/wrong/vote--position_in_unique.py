"""Returns the position among the labels voted for."""


def vote(trees, X):
    P = np.column_stack([t.predict(X) for t in trees])
    return [np.unique(row, return_counts=True)[1].argmax() for row in P]
