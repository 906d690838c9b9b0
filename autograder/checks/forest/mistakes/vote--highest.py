"""Takes the highest label.

It looks as if the highest label wins, however few trees chose it. What should be counted?
Worth 35%.
"""


def vote(trees, X):
    return np.max([tree.predict(X) for tree in trees], axis=0)
