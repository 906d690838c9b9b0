"""np.add.at and a masked division into a copy of the centres."""
def update(X, labels, centres):
    labels = np.asarray(labels).astype(int)
    new = np.array(centres, dtype=float)
    sums = np.zeros_like(new)
    np.add.at(sums, labels, X)
    counts = np.bincount(labels, minlength=len(new))[:, None]
    return np.divide(sums, counts, out=new, where=counts > 0)
