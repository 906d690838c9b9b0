"""Returns inside the loop, after the first centre."""


def update(X, labels, centres):
    result = np.array(centres, dtype=float)
    for j in range(len(centres)):
        idx = np.where(labels == j)[0]
        if idx.size != 0:
            result[j] = X[idx].mean(axis=0)
        return result
