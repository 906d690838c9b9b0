"""The prediction that most others agree with."""


def vote(trees, X):
    P = np.array([t.predict(X) for t in trees])
    return P[(P[:, None] == P[None]).sum(1).argmax(0), np.arange(len(X))]
