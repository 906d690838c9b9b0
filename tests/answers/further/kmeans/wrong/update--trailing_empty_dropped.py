"""Takes k from the highest label, so empty groups at the end vanish."""
def update(X, labels, centres):
    labels = np.asarray(labels)
    groups = [X[labels == j] for j in range(int(labels.max()) + 1)]
    return np.array([g.mean(axis=0) if len(g) else centres[j] for j, g in enumerate(groups)], dtype=float)
