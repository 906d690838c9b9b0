"""Divides a constant column by 0.

It looks as if a column with no spread is divided all the same. What should happen to it?
Worth 80%.
"""


def standardise(X, train):
    spread = train.std(axis=0)
    return (X - train.mean(axis=0)) / spread
