"""Takes the root before summing, which gives Manhattan distance."""
def nearest(X, row, k):
    d = [np.sum(np.sqrt((x - row) ** 2)) for x in X]
    return sorted(range(len(d)), key=d.__getitem__)[:k]
