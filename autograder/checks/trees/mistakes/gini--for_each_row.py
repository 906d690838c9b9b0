"""Sums over the rows instead of the classes.

It looks as if a class is counted once for each of its rows. How many terms should the sum have?
"""


def gini(y):
    return 1 - sum(np.mean(y == label) ** 2 for label in y)
