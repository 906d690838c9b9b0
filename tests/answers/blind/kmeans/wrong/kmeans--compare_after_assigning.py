"""Overwrites the centres before comparing, so stops after one round."""


def kmeans(X, k, seed=0):
    rng = np.random.RandomState(seed)
    centres = X[rng.choice(len(X), k, replace=False)]
    for i in range(100):
        labels = assign(X, centres)
        new_centres = update(X, labels, centres)
        centres = new_centres
        if np.allclose(centres, new_centres):
            break
    return labels, centres, i + 1
