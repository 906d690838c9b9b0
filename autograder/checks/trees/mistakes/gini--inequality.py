"""Computes the economists' Gini coefficient.

It looks as if the labels are treated as incomes. Which formula does the lesson give for the Gini impurity?
Worth 10%.
"""


def gini(y):
    return np.abs(np.subtract.outer(y, y)).sum() / (2 * len(y) * np.sum(y))
