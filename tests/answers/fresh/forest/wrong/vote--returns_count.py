"""Returns the winning count rather than the label."""
from collections import Counter


def vote(trees, X):
    return [Counter(ballot).most_common(1)[0][1] for ballot in zip(*(t.predict(X) for t in trees))]
