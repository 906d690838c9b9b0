"""Drops the minus sign."""
def sigmoid(z):
    bottom = 1 + np.exp(z)
    return 1 / bottom
