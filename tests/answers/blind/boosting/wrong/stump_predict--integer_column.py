"""The result takes X's type, so integer X truncates it."""
def stump_predict(stump, X):
    col = X[:, stump[0]]
    out = np.full_like(col, stump[3])
    out[col <= stump[1]] = stump[2]
    return out
