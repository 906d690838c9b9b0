"""Clips as tightly as the rules allow."""


def sigmoid(z):
    return 1 / (1 + np.exp(-np.clip(z, -15, 15)))


def log_loss(y, p):
    return -np.mean(y * np.log(p + 1e-6) + (1 - y) * np.log(1 - p + 1e-6))


def log_loss_gradient(X, y, w, b):
    errors = np.clip(sigmoid(X @ w + b), 1e-6, 1 - 1e-6) - y
    return (X * errors[:, None]).mean(axis=0), errors.mean()
