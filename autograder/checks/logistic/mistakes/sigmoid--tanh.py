"""Uses a curve from -1 to 1.

It looks as if this is tanh. What should a score of 0 give?
Worth 35%.
"""


def sigmoid(z):
    return np.tanh(z)
