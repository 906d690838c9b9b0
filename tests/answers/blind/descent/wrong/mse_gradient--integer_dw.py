"""zeros_like(w) truncates the gradient for integer weights."""
def mse_gradient(X, y, w, b):
    dw = np.zeros_like(w)
    e = X @ w + b - y
    for j in range(len(w)):
        dw[j] = 2 * np.mean(e * X[:, j])
    return dw, 2 * np.mean(e)
