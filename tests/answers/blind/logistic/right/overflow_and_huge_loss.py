def sigmoid(z):
    return np.reciprocal(1.0 + np.exp(-z))
def log_loss(y, p):
    return -np.maximum(np.log(np.where(y == 1, p, 1 - p)), -1000).mean()
