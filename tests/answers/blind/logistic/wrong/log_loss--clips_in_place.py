"""Overwrites the caller's p."""
def log_loss(y, p):
    p[p == 0] = 1e-10
    p[p == 1] = 1 - 1e-10
    return -np.log(np.where(y == 1, p, 1 - p)).mean()
