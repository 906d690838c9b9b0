"""Multiplies start by the rate too."""
def boost_predict(model, X):
    pred = np.ones(len(X)) * model[0]
    for s in model[2]:
        pred += stump_predict(s, X)
    return pred * model[1]
