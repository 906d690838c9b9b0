"""Never carries the new centres into the next round."""


def kmeans(X, k, seed=0):
    picks = np.random.default_rng(seed).choice(len(X), k, False)
    centres = X[picks].astype(float)
    for i in range(100):
        labels = assign(X, centres)
        new_centres = update(X, labels, centres)
        if np.allclose(centres, new_centres):
            break
    return labels, new_centres, i + 1
