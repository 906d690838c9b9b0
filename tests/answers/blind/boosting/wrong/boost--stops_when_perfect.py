"""Stops adding stumps once nothing is left over."""
def boost(X, y, rounds, rate):
    model = [float(np.mean(y)), rate, []]
    for _ in range(rounds):
        r = y - boost_predict(model, X)
        if np.allclose(r, 0):
            break
        model[2].append(fit_stump(X, r))
    return tuple(model)
