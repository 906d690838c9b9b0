"""Drops a centre that has no rows.

It looks as if only the labels that occur get a centre. How many centres went in?
"""


def update(X, labels, centres):
    return [X[labels == group].mean(axis=0) for group in np.unique(labels)]
