"""An empty group's centre goes to zero."""


def update(X, labels, centres):
    sums = np.zeros(centres.shape)
    counts = np.zeros(len(centres))
    for x, l in zip(X, labels):
        sums[l] += x
        counts[l] += 1
    return sums / np.maximum(counts, 1)[:, None]
