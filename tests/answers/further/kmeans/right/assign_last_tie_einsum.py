"""einsum distances, with the last centre winning a tie."""
def assign(X, centres):
    d = np.asarray(X, float)[:, None] - np.asarray(centres, float)
    return len(centres) - 1 - np.einsum("ikd,ikd->ik", d, d)[:, ::-1].argmin(axis=1)
