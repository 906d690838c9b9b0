"""Never resets the votes between rows."""
from collections import Counter
def knn(X, y, rows, k):
    votes, result = Counter(), []
    for r in rows:
        votes.update(y[i] for i in nearest(X, r, k))
        result.append(votes.most_common(1)[0][0])
    return result
