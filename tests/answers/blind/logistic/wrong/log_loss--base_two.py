"""Uses logarithms to base 2."""
import math
def log_loss(y, p):
    return sum(-math.log2(max(q if t else 1 - q, 1e-15)) for t, q in zip(y, p)) / len(y)
