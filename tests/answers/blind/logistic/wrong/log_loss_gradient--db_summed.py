"""Averages dw but sums db."""
def log_loss_gradient(X, y, w, b):
    dz = sigmoid(X.dot(w) + b) - y
    dw = (1 / X.shape[0]) * X.T.dot(dz)
    db = np.sum(dz)
    return dw, db
