import statistics
def standardise(X, train):
    cols = list(zip(*np.asarray(train).tolist()))
    mu = [statistics.fmean(c) for c in cols]
    sd = [statistics.pstdev(c) or 1 for c in cols]
    return [[(v - m) / s for v, m, s in zip(r, mu, sd)] for r in np.asarray(X).tolist()]
