"""Takes the plain mean of the two sides.

It looks as if both sides count equally. Should a side with one row weigh as much as a side with a hundred?
Worth 50%.
"""


def information_gain(y, left, impurity):
    if left.all() or not left.any():
        return 0.0
    share = 0.5
    return impurity(y) - (share * impurity(y[left]) + (1 - share) * impurity(y[~left]))
