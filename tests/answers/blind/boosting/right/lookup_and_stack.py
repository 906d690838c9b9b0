def stump_predict(stump, X):
    return np.array(stump[2:], float)[(X.T[stump[0]] > stump[1]).astype(int)]
def boost_predict(model, X, upto=None):
    start, rate, stumps = model
    return start + rate * np.reshape([stump_predict(s, X) for s in stumps[:upto]], (-1, len(X))).sum(0)
