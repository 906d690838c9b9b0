"""Returns 0 as soon as any class is absent."""
def entropy(y):
    total = 0.0
    for p in np.bincount(y) / len(y):
        if p == 0:
            return 0.0
        total -= p * np.log2(p)
    return total
