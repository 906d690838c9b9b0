"""An empty group gives NaN."""


def update(X, labels, centres):
    return np.array([X[labels == i].mean(axis=0) for i in range(centres.shape[0])])
