"""Gives one number when there are no stumps."""
def boost_predict(model, X):
    start, rate, stumps = model
    return start + rate * np.sum([stump_predict(s, X) for s in stumps], axis=0)
