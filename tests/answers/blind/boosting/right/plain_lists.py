def stump_predict(stump, X):
    return [stump[2] if r[stump[0]] <= stump[1] else stump[3] for r in X]
def boost_predict(model, X):
    each = [stump_predict(s, X) for s in model[2]]
    return tuple(model[0] + model[1] * sum(p[i] for p in each) for i in range(len(X)))
