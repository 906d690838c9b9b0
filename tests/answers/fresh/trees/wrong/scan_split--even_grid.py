"""Tries a grid of 20 thresholds rather than every gap."""


def scan_split(X, y, impurity):
    feat = thresh = None
    most = 0.0
    for d, x in enumerate(X.T):
        for t in np.linspace(x.min(), x.max(), 20):
            gain = information_gain(y, x <= t, impurity)
            if gain > most + 1e-12:
                feat, thresh, most = d, t, gain
    return feat, thresh, most
