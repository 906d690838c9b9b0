def nearest(X, row, k, p=2):
    d = np.linalg.norm(X - row, ord=p, axis=1)
    few = np.argpartition(d, k - 1)[:k]
    return few[np.argsort(d[few])]
