"""Passes a 1-D row to predict."""


def vote(trees, X):
    final = []
    for row in X:
        said = [tree.predict(row)[0] for tree in trees]
        final.append(max(set(said), key=said.count))
    return np.array(final)
