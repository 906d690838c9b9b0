"""A centre with no points goes to the origin."""


def update(X, labels, centres):
    totals = np.zeros(np.shape(centres))
    sizes = np.zeros(len(centres))
    for row, lab in zip(X, labels):
        totals[lab] += row
        sizes[lab] += 1
    return totals / np.maximum(sizes, 1)[:, None]
