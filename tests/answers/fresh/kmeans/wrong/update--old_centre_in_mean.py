"""Counts the old centre as a member of its group."""


def update(X, labels, centres):
    clusters = [[c] for c in centres]  # so no cluster is ever empty
    for i in range(len(X)):
        clusters[labels[i]].append(X[i])
    return np.array([np.mean(cl, axis=0) for cl in clusters])
