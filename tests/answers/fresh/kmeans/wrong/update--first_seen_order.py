"""Stores the means in the order in which labels first appear."""


def update(X, labels, centres):
    groups = {}
    for p, l in zip(X, labels):
        groups.setdefault(l, []).append(p)
    new_c = np.array(centres).astype(float)
    for pos, members in enumerate(groups.values()):
        new_c[pos] = np.mean(members, axis=0)
    return new_c
