"""Drops the centres of empty groups."""


def update(X, labels, centres):
    groups = {}
    for row, label in zip(X, labels):
        groups.setdefault(label, []).append(row)
    return np.array([np.mean(groups[g], axis=0) for g in sorted(groups)])
