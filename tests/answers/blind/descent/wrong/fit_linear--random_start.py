"""Starts from small random weights."""
def fit_linear(X, y, rate, steps):
    weights = np.random.default_rng(42).normal(0, 0.01, X.shape[1])
    bias = 0
    for _ in range(steps):
        g = mse_gradient(X, y, weights, bias)
        weights -= rate * np.array(g[0])
        bias -= rate * g[1]
    return weights, bias
