"""Seeds the global generator, shuffles a copy, and runs a generator of rounds."""
from itertools import islice

def lloyd(X, centres):
    while True:
        labels = assign(X, centres)
        old, centres = centres, np.asarray(update(X, labels, centres))
        yield labels, centres
        if np.allclose(old, centres):
            return

def kmeans(X, k, seed=0):
    np.random.seed(seed)
    pool = X.astype(float)
    np.random.shuffle(pool)
    steps = list(islice(lloyd(X, pool[:k]), 100))
    return (*steps[-1], len(steps))
