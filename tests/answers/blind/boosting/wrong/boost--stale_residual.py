"""Never updates what is left over."""
def boost(X, y, rounds, rate):
    residual = y - np.mean(y)
    return np.mean(y), rate, [fit_stump(X, residual) for _ in range(rounds)]
