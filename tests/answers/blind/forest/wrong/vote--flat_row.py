"""Passes a 1-D row to predict."""


def vote(trees, X):
    answers = []
    for x in X:
        votes = [tree.predict(x)[0] for tree in trees]
        answers.append(max(set(votes), key=votes.count))
    return np.array(answers)
