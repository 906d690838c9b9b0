"""Stores stumps already multiplied by the rate."""
def boost(X, y, rounds, rate):
    r, kept = y - y.mean(), []
    for _ in range(rounds):
        j, t, a, b = fit_stump(X, r)
        kept.append((j, t, rate * a, rate * b))
        r = r - stump_predict(kept[-1], X)
    return y.mean(), rate, kept
