"""Uses an array comparison as an if condition, which raises."""


def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)]
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new_centres = update(X, labels, centres)
        if new_centres == centres:
            return labels, centres, rounds
        centres = new_centres
    return labels, centres, 100
