"""Breaks ties with a generator made afresh from a fixed seed, returning a tuple."""
from statistics import multimode

def vote(trees, X, tie_seed=0):
    rng = np.random.default_rng(tie_seed)
    return tuple(rng.choice(multimode(votes)) for votes in zip(*(t.predict(X) for t in trees)))
