"""np.average with weights, and an int 0 for an empty side."""
from itertools import compress

def information_gain(y, left, impurity):
    a = np.array(list(compress(y, left)))
    b = np.array([label for label, goes in zip(y, left) if not goes])
    if not (a.size and b.size):
        return 0
    return impurity(y) - np.average([impurity(a), impurity(b)], weights=[a.size, b.size])
