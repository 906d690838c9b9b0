"""A helper imports scikit-learn's nearest-centre search."""
def closest(A, B):
    from sklearn import metrics as m
    return m.pairwise_distances_argmin(A, B)

def assign(X, centres):
    return closest(X, np.asarray(centres))
