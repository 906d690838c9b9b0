"""Inverts the caller's mask in place to get the right side."""
def information_gain(y, left, impurity):
    a = y[left]
    left ^= True
    b = y[left]
    if len(a) == 0 or len(b) == 0:
        return 0.0
    return impurity(y) - (len(a) * impurity(a) + len(b) * impurity(b)) / len(y)
