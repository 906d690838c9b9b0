"""Missing brackets flip the sign of b."""
def mse(X, y, w, b):
    total = 0
    for x, t in zip(X, y):
        total += (t - np.dot(x, w) + b) ** 2
    return total / len(y)
