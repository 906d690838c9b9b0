"""The prediction holds only the latest stump."""
def boost(X, y, rounds, rate):
    mean = pred = sum(y) / len(y)
    stumps = []
    while len(stumps) < rounds:
        stumps += [fit_stump(X, y - pred)]
        pred = mean + rate * np.array(stump_predict(stumps[-1], X))
    return mean, rate, stumps
