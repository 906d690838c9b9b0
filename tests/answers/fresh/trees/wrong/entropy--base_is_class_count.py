"""Uses the number of classes as the logarithm's base."""
import math


def entropy(y):
    counts = np.unique(y, return_counts=True)[1]
    if len(counts) <= 1:
        return 0
    ent = 0.0
    for q in counts / len(y):
        ent -= q * math.log(q, len(counts))
    return ent
