def fit_linear(X, y, rate=0.01, steps=100, history=None):
    rows = [r + [1] for r in X.tolist()]
    theta = [0] * len(rows[0])
    while steps:
        new = theta[:]
        for r, t in zip(rows, y.tolist()):
            miss = t - sum(a * c for a, c in zip(r, theta))
            for j, v in enumerate(r):
                new[j] += 2 * rate * miss * v / len(rows)
        theta, steps = new, steps - 1
        if history is not None:
            history.append(theta)
    return [tuple(theta[:-1]), theta[-1]]
