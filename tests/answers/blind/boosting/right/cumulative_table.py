def best_rounds(model, X, y):
    layers = [np.full(len(y), model[0])] + [np.multiply(model[1], stump_predict(s, X)) for s in model[2]]
    return np.linalg.norm(np.cumsum(layers, axis=0) - y, axis=1).argmin()
