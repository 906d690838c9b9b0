"""Takes the median prediction."""


def vote(trees, X):
    answers = np.sort([m.predict(X) for m in trees], axis=0)
    return answers[len(trees) // 2]
