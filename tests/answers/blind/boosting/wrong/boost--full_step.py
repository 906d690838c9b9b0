"""Leaves the rate out when updating the residuals."""
def boost(X, y, rounds, rate):
    model = (y.mean(), rate, [])
    res = y - model[0]
    for i in range(rounds):
        model[2].append(fit_stump(X, res))
        res -= stump_predict(model[2][i], X)
    return model
