"""The tally carries over from row to row."""


def vote(trees, X):
    tally, winners = {}, []
    for col in np.array([t.predict(X) for t in trees]).T:
        for label in col:
            tally[label] = tally.get(label, 0) + 1
        winners.append(max(tally, key=tally.get))
    return winners
