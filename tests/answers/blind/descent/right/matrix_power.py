def fit_linear(X, y, rate, steps):
    # One step is an affine map, so many steps are a power of one matrix.
    n, d = X.shape
    A = np.column_stack([X, np.ones(n), -y])
    M = np.eye(d + 2)
    M[:-1] -= 2 * rate / n * (A.T @ A)[:-1]
    t = np.linalg.matrix_power(M, steps)[:, -1]
    return t[:d], t[d]
