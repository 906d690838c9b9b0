"""Starts the gain at -1, so returns useless splits."""


def scan_split(X, y, impurity):
    best_gain = -1
    split_idx, split_thresh = None, None
    for feat_idx in range(X.shape[1]):
        X_column = X[:, feat_idx]
        for thr in np.unique(X_column):
            gain = information_gain(y, X_column <= thr, impurity)
            if gain > best_gain:
                best_gain, split_idx, split_thresh = gain, feat_idx, thr
    return split_idx, split_thresh, best_gain
