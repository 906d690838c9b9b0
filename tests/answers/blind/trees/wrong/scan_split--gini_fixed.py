"""Always uses Gini."""


def scan_split(X, y, impurity):
    tried = [(None, None, 0.0)]
    for j, column in enumerate(X.T):
        u = sorted(set(column))
        tried += [(j, (a + b) / 2, information_gain(y, column <= (a + b) / 2, gini)) for a, b in zip(u, u[1:])]
    return max(tried, key=lambda item: item[2])
