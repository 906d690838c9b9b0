"""A group with one point is treated as empty."""


def update(X, labels, centres):
    ans = 1.0 * np.array(centres)
    for c in range(ans.shape[0]):
        inside = X[np.array(labels) == c, :]
        if inside.shape[0] > 1:
            ans[c, :] = inside.mean(axis=0)
    return ans
