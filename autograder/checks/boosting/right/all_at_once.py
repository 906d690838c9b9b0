"""Broadcasting, with no call of another answer, and a NumPy integer as the count."""


def each_stump(stumps, X):
    table = np.array(stumps, dtype=float).reshape(-1, 4)
    return np.where(X[:, table[:, 0].astype(int)] > table[:, 1], table[:, 3], table[:, 2])


def boost_predict(model, X):
    return model[0] + model[1] * each_stump(model[2], X).sum(axis=1)


def best_rounds(model, X, y):
    moves = np.column_stack([np.zeros(len(X)), each_stump(model[2], X)]).cumsum(axis=1)
    return np.linalg.norm(model[0] + model[1] * moves - y[:, None], axis=0).argmin()
