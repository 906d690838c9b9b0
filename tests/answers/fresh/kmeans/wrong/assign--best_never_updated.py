"""Never updates the best distance, so the last centre closer than the first wins."""


def assign(X, centres):
    groups = np.zeros(len(X), dtype=int)
    for i in range(len(X)):
        closest = np.linalg.norm(X[i] - centres[0])
        for j in range(1, len(centres)):
            if np.linalg.norm(X[i] - centres[j]) < closest:
                groups[i] = j
    return groups
