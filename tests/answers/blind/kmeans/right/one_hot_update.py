def update(X, labels, centres):
    member = np.eye(len(centres))[np.asarray(labels, dtype=int)]
    size = member.sum(axis=0)[:, None]
    return np.where(size > 0, member.T @ X / np.maximum(size, 1), centres)
