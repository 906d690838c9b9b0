"""Breadth first, assembled backwards."""


def grow(X, y, depth):
    jobs, nodes = [(np.arange(len(y)), 0)], []
    for rows, level in jobs:
        f, t, _ = best_split(X[rows], y[rows]) if level < depth else (None, None, None)
        if f is None:
            nodes.append(int(np.bincount(y[rows]).argmax()))
        else:
            nodes.append((f, t, len(jobs), len(jobs) + 1))
            jobs += [(rows[X[rows, f] <= t], level + 1), (rows[X[rows, f] > t], level + 1)]
    for i in reversed(range(len(nodes))):
        if isinstance(nodes[i], tuple):
            f, t, a, b = nodes[i]
            nodes[i] = (f, t, nodes[a], nodes[b])
    return nodes[0]
