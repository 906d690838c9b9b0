"""Running minimum, float labels."""


def assign(X, centres):
    best, lab = np.full(len(X), np.inf), np.zeros(len(X))
    for j, c in enumerate(centres):
        d = np.einsum("ij,ij->i", X - c, X - c)
        lab[d < best] = j
        best = np.minimum(best, d)
    return lab
