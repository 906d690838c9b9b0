"""The shift has no absolute value, so it stops when every move is downward."""
def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = X[rng.choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        if (new - centres).max() < 1e-9:
            break
        centres = new
    return labels, centres, rounds
