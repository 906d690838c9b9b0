"""Loops over the lesson's k instead of the number of centres."""
def assign(X, centres):
    return np.argmin([np.linalg.norm(X - centres[j], axis=1) for j in range(k)], axis=0)
