"""Takes logarithms to the base of the number of classes."""
import math

def entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return -sum(q * math.log(q, max(len(p), 2)) for q in p)
