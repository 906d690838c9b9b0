"""Never squares the shares.

It looks as if the result is 0 for any labels. What do the shares add up to before each is squared?
Worth 50%.
"""


def gini(y):
    shares = np.bincount(y) / len(y)
    return 1 - shares.sum()
