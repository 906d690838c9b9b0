"""Reshapes the predictions where it should transpose them."""


def vote(trees, X):
    grid = np.array([t.predict(X) for t in trees], int).reshape(len(X), len(trees))
    return np.array([np.argmax(np.bincount(g)) for g in grid])
