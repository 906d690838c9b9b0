"""Returns the total and not the mean."""
def log_loss(y, p):
    loss = 0
    for i in range(len(y)):
        loss -= np.log((p[i] if y[i] == 1 else 1 - p[i]) + 1e-9)
    return loss
