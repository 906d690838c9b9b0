"""Lets SciPy find the commonest label."""


def vote(trees, X):
    from scipy import stats
    return stats.mode([t.predict(X) for t in trees], axis=0).mode.ravel()
