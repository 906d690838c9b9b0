"""Starts the smallest squared distance at 999, so far points get label 0."""


def assign(X, centres):
    result = []
    for x in X:
        min_dist, closest = 999, 0
        for idx, c in enumerate(centres):
            dist = sum((a - b) ** 2 for a, b in zip(x, c))
            if dist < min_dist:
                min_dist, closest = dist, idx
        result.append(closest)
    return np.array(result)
