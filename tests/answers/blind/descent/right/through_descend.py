def fit_linear(X, y, rate, steps):
    path = descend(lambda t: np.append(*mse_gradient(X, y, t[:-1], t[-1])), np.zeros(X.shape[1] + 1), rate, steps)
    *w, b = path[-1]
    return w, b
