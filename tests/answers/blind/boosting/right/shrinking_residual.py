def boost(X, y, rounds=100, rate=0.1, verbose=True):
    left_over, found = y - np.mean(y), []
    for i in range(rounds):
        j, t, a, b = fit_stump(X, left_over)
        left_over[X[:, j] <= t] -= rate * a
        left_over[X[:, j] > t] -= rate * b
        found += [[j, t, a, b]]
        if verbose:
            print("round", i + 1, "error", np.mean(left_over ** 2))
    return [np.mean(y), rate, found]
