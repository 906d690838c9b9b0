"""Moves b by the gradient at the new w."""
def fit_linear(X, y, rate, steps):
    w, b = np.zeros(len(X[0])), 0
    for _ in range(steps):
        w += 2 * rate * (y - X @ w - b) @ X / len(X)
        b += 2 * rate * np.mean(y - X @ w - b)
    return w, b
