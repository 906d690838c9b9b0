"""Moves each centre to the group's row nearest the mean."""


def update(X, labels, centres):
    out = np.array(centres, float)
    for j in range(len(out)):
        pts = X[np.equal(labels, j)]
        if len(pts) == 0:
            continue
        m = pts.mean(axis=0)
        out[j] = pts[np.argmin(((pts - m) ** 2).sum(axis=1))]
    return out
