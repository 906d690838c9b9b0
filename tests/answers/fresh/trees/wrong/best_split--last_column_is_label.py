"""Skips the last feature as though it were the label."""


def best_split(X, y):
    b_index, b_value, b_score = None, None, gini(y)
    for index in range(len(X[0]) - 1):
        for value in sorted(set(X[:, index]))[:-1]:
            m = X[:, index] <= value
            score = (gini(y[m]) * sum(m) + gini(y[~m]) * sum(~m)) / len(m)
            if score < b_score:
                b_index, b_value, b_score = index, value, score
    return b_index, b_value, b_score
