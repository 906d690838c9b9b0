"""2p(1-p) with p the share of class 0, which suits two classes only."""
def gini(y):
    p = np.mean(np.asarray(y) == 0)
    return 2 * p * (1 - p)
