"""1 - 1e-20 is 1, so a sure, wrong 1 costs infinity."""
def log_loss(y, p):
    q = np.minimum(np.maximum(p, 1e-20), 1 - 1e-20)
    return -(np.log(q[y == 1]).sum() + np.log(1 - q[y == 0]).sum()) / len(y)
