"""Takes the largest label in the tally rather than the commonest."""


def vote(trees, X):
    tallies = [{} for _ in X]
    for tree in trees:
        for tally, label in zip(tallies, tree.predict(X)):
            tally[label] = tally.get(label, 0) + 1
    return [max(tally) for tally in tallies]
