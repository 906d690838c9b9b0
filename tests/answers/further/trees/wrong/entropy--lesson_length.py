"""Divides by the length of the lesson's y_train."""
def entropy(y):
    p = np.unique(y, return_counts=True)[1] / len(y_train)
    return float(-np.sum(p * np.log2(p)))
