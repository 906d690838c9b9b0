"""Uses y less the prediction without the minus sign."""
def mse_gradient(X, y, w, b):
    res = y - (X @ w + b)
    return [2 * np.mean(res * col) for col in X.T], 2 * np.mean(res)
