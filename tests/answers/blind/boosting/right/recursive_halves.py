def _more(X, rest, count, rate):
    if count == 0:
        return [], rest
    if count == 1:
        s = fit_stump(X, rest)
        return [s], rest - np.multiply(rate, stump_predict(s, X))
    first, rest = _more(X, rest, count // 2, rate)
    second, rest = _more(X, rest, count - count // 2, rate)
    return first + second, rest
def boost(X, y, rounds, rate):
    return np.average(y), rate, _more(X, y - np.average(y), rounds, rate)[0]
