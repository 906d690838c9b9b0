"""Its inline mean gives NaN for an empty group."""


def kmeans(X, k, seed=0):
    np.random.seed(seed)
    C = X[np.random.choice(len(X), k, replace=False)]
    for i in range(100):
        labels = np.linalg.norm(X[:, None] - C, axis=2).argmin(1)
        C_new = np.array([X[labels == j].mean(0) for j in range(k)])
        if np.all(C == C_new):
            break
        C = C_new
    return labels, C, i + 1
