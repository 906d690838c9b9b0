"""Gives an index twice on a tie.

It looks as if each distance is looked up by its value. What is found when two rows are equally near?
Worth 80%.
"""


def nearest(X, row, k):
    distances = ((X - row) ** 2).sum(axis=1).tolist()
    return [distances.index(each) for each in sorted(distances)[:k]]
