"""Returns the children's impurity without the parent's."""


def information_gain(y, left, impurity):
    yl = np.array([v for v, m in zip(y, left) if m])
    yr = np.array([v for v, m in zip(y, left) if not m])
    if min(len(yl), len(yr)) == 0:
        return 0.0
    return (len(yl) * impurity(yl) + len(yr) * impurity(yr)) / len(y)
