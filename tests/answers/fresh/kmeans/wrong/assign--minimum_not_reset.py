"""The running minimum is not reset for each point."""


def assign(X, centres):
    labels = []
    min_d = np.inf
    which = 0
    for point in X:
        for n, centre in enumerate(centres):
            d = np.linalg.norm(point - centre)
            if d < min_d:
                min_d = d
                which = n
        labels.append(which)
    return np.array(labels)
