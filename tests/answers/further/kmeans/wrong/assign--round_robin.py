"""Deals the labels out in turn without measuring anything."""
def assign(X, centres):
    return np.arange(len(X)) % len(centres)
