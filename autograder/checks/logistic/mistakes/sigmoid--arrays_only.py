"""Works on arrays only.

It looks as if z is looped over or measured. What if it is a single number?
Worth 75%.
"""


def sigmoid(z):
    return np.array([1 / (1 + np.exp(-each)) for each in z])
