"""Lets NumPy overflow and warn, and charges a sure, wrong row the largest float."""


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def log_loss(y, p):
    return np.nan_to_num(-np.log(np.where(y == 1, p, 1 - p))).mean()
