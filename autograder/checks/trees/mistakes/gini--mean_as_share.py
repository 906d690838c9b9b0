"""Takes the mean of y as a class's share.

It looks as if the mean of the labels stands for the share of class 1. What is that mean when y holds a 2?
"""


def gini(y):
    shares = np.array([y.mean(), 1 - y.mean()])
    return 1 - (shares**2).sum()
