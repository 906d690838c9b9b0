"""Leaves out the term for class 0."""
def log_loss(y, p):
    return float(np.mean(-y * np.log(p + 1e-12)))
