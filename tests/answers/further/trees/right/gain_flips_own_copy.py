"""Inverts a copy of the mask in place, and prints when asked."""
def information_gain(y, left, impurity, *, verbose=True):
    mask, gain = np.array(left), 0.0
    if mask.all() or not mask.any():
        return gain
    for _ in range(2):
        gain += mask.mean() * (impurity(y) - impurity(y[mask]))
        mask ^= True
    if verbose and len(y) < 5:
        print("gain", gain)
    return gain
