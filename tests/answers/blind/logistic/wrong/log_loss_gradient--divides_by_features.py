"""Divides by the number of features."""
def log_loss_gradient(X, y, w, b):
    m, n = X.shape
    gap = sigmoid(X @ w + b) - y
    return gap @ X / n, gap.sum() / n
