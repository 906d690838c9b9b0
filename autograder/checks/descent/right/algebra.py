"""The intercept as a column of ones, squares multiplied out, and all the steps as one power of a matrix."""


def with_ones(X):
    return np.column_stack([X, np.ones(len(X))])


def mse(X, y, w, b):
    predictions = with_ones(X) @ np.append(w, b)
    return (predictions @ predictions - 2 * predictions @ y + y @ y) / len(y)


def mse_gradient(X, y, w, b):
    table = with_ones(X)
    slopes = 2 * (table.T @ table @ np.append(w, b) - table.T @ y) / len(y)
    return slopes[:-1], slopes[-1]


def fit_linear(X, y, rate, steps):
    table = with_ones(X)
    step = np.eye(table.shape[1] + 1)
    step[:-1] -= 2 * rate / len(y) * table.T @ np.column_stack([table, -y])
    end = np.linalg.matrix_power(step, steps)[:-1, -1]
    return end[:-1], end[-1]
