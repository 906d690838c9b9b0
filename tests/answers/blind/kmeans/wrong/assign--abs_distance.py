"""Adds absolute differences, so the distance is Manhattan."""


def assign(X, centres):
    labels = []
    for point in X:
        dists = [np.sum(np.sqrt((point - c) ** 2)) for c in centres]
        labels.append(dists.index(min(dists)))
    return np.array(labels)
