"""Cuts dw when w holds integers.

It looks as if dw is stored in an array of w's own type. What becomes of 0.4 in an array of integers?
Worth 80%.
"""


def log_loss_gradient(X, y, w, b):
    errors = sigmoid(X @ w + b) - y
    dw = np.zeros_like(w)
    dw[:] = X.T @ errors / len(y)
    return dw, errors.mean()
