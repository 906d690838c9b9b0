"""Starts from k of the distinct rows, and prints every round."""
def kmeans(X, k, seed=0):
    rng = np.random.default_rng(seed)
    centres = rng.permutation(np.unique(X, axis=0))[:k].astype(float)
    for rounds in range(1, 101):
        labels = assign(X, centres)
        new = np.asarray(update(X, labels, centres))
        print("round", rounds, new.round(2).tolist())
        if np.array_equal(new, centres):
            break
        centres = new
    return labels, centres, rounds
