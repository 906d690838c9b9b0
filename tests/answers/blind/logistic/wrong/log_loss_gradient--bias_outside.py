"""Adds b outside the sigmoid."""
def log_loss_gradient(X, y, w, b):
    e = [sigmoid(x @ w) + b - t for x, t in zip(X, y)]
    return sum(a * x for a, x in zip(e, X)) / len(e), sum(e) / len(e)
