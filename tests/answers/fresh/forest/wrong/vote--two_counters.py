"""Counts votes for classes 0 and 1 only."""


def vote(trees, X):
    ones, zeros = np.zeros(len(X)), np.zeros(len(X))
    for t in trees:
        p = np.asarray(t.predict(X))
        ones += p == 1
        zeros += p == 0
    return (ones > zeros).astype(int)
