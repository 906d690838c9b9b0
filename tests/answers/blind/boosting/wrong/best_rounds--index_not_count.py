"""Returns the best stump's index, one less than the count."""
def best_rounds(model, X, y):
    pred, curve = model[0], []
    for s in model[2]:
        pred = pred + model[1] * np.array(stump_predict(s, X))
        curve.append(np.mean((pred - y) ** 2))
    return curve.index(min(curve)) if curve else 0
