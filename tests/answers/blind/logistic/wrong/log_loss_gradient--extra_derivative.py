"""Multiplies by the sigmoid's derivative once too often."""
def log_loss_gradient(X, y, w, b):
    p = np.array(sigmoid(X @ w + b))
    delta = (p - y) * p * (1 - p)
    return (X.T * delta).mean(axis=1), delta.mean()
