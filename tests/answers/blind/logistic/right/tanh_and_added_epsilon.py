def sigmoid(z):
    return (1 + np.tanh(z / 2)) / 2
def log_loss(y, p, eps=1e-6):
    return -(np.dot(y, np.log(p + eps)) + np.dot(1 - y, np.log(1 - p + eps))) / len(y)
