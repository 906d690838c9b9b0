"""Uses the raw score as the probability."""
def log_loss_gradient(X, y, w, b):
    diff = np.dot(X, w) + b - y
    return np.dot(diff, X) / len(X), np.mean(diff)
