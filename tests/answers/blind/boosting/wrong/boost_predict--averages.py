"""Averages the stumps like a forest."""
def boost_predict(model, X):
    base, lr, trees = model
    if not trees:
        return [base] * len(X)
    return base + lr * np.mean([stump_predict(t, X) for t in trees], axis=0)
