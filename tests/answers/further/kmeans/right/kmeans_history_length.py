"""The count is the length of a history that includes the start and the still round."""
def kmeans(X, k, seed=0):
    history = [X[np.random.default_rng(seed).choice(len(X), k, replace=False)].astype(float)]
    for _ in range(100):
        labels = assign(X, history[-1])
        history.append(np.asarray(update(X, labels, history[-1])))
        if np.array_equal(history[-1], history[-2]):
            break
    return labels, history[-1], len(history)
