def knn(X, y, rows, k):
    D = np.sqrt(np.square(np.asarray(rows)[:, None] - np.asarray(X)[None]).sum(-1))
    classes = np.unique(y)[::-1]
    votes = (y[D.argsort(1)[:, :k]][..., None] == classes).sum(1)
    return classes[votes.argmax(1)]
