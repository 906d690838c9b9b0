"""Uses the sample standard deviation, with n - 1."""
import statistics
def standardise(X, train):
    cols = []
    for j in range(X.shape[1]):
        c = [float(v) for v in train[:, j]]
        s = statistics.stdev(c) if len(set(c)) > 1 else 1
        cols.append((X[:, j] - statistics.mean(c)) / s)
    return np.array(cols).T
