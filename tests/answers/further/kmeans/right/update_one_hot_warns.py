"""A one-hot product whose 0/0 warns and is then replaced."""
def update(X, labels, centres):
    member = (np.arange(len(centres))[:, None] == np.asarray(labels)).astype(float)
    size = member.sum(axis=1, keepdims=True)
    return np.where(size > 0, member @ X / size, centres)
