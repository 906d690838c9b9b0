"""Takes one step too few."""
def fit_linear(X, y, rate, steps):
    t = np.zeros(X.shape[1] + 1)
    for epoch in range(1, steps):
        t -= rate * np.append(*mse_gradient(X, y, t[:-1], t[-1]))
    return t[:-1], t[-1]
