import math
def sigmoid(z):
    if np.ndim(z):
        return [sigmoid(v) for v in z]
    try:
        return 1 / (1 + math.exp(-z))
    except OverflowError:
        return 0
