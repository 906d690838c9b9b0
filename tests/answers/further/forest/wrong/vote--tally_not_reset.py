"""The tally is not reset between rows."""
from collections import Counter

def vote(trees, X):
    tally, labels = Counter(), []
    for votes in zip(*(tree.predict(X) for tree in trees)):
        tally.update(votes)
        labels.append(tally.most_common(1)[0][0])
    return np.array(labels)
