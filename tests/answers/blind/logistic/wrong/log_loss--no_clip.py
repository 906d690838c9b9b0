"""Takes the logarithm of 0 on sure rows."""
def log_loss(y, p):
    each = -y * np.log(p) - (1 - y) * np.log(1 - p)
    return each.sum() / len(each)
