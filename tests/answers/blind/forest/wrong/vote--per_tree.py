"""Takes the commonest label per tree rather than per row."""


def vote(trees, X):
    from collections import Counter
    tree_preds = np.array([t.predict(X) for t in trees])
    return np.array([Counter(p).most_common(1)[0][0] for p in tree_preds])
