"""Keeps the votes from row to row.

It looks as if earlier rows' votes still count. When should the tally start afresh?
Worth 60%.
"""


def knn(X, y, rows, k):
    labels, tally = [], {}
    for row in rows:
        for label in y[nearest(X, row, k)]:
            tally[label] = tally.get(label, 0) + 1
        labels.append(max(tally, key=tally.get))
    return labels
