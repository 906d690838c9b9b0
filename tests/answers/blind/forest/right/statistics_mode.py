import statistics


def vote(trees, X):
    return [statistics.mode(votes) for votes in zip(*(t.predict(X) for t in trees))]
