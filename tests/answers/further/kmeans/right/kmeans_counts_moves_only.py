"""Counts only the rounds that move a centre, so the count may be 0."""
MAX_ROUNDS = 100

def kmeans(X, k, seed=0):
    order = np.argsort(np.random.default_rng(seed).random(len(X)))
    centres, moved = X[order[:k]] * 1.0, 0
    while moved < MAX_ROUNDS:
        new = update(X, assign(X, centres), centres)
        if np.allclose(new, centres):
            break
        centres, moved = new, moved + 1
    return assign(X, centres), centres, moved
