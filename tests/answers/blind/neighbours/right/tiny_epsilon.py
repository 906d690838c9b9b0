def standardise(X, train, eps=1e-8):
    out = np.array(X, dtype=float)
    for j in range(out.shape[1]):
        out[:, j] -= np.mean(train[:, j])
        if len(set(train[:, j])) > 1:
            out[:, j] /= np.std(train[:, j]) + eps
        else:
            print("column", j, "is constant")
    return out
