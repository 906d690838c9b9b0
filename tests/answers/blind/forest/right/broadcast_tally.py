def vote(trees, X):
    P = np.stack([t.predict(X) for t in trees])
    classes = np.unique(P)
    return classes[(P[:, :, None] == classes).sum(axis=0).argmax(axis=1)]
