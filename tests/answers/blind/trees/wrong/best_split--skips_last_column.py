"""Skips the last feature as if it were the label."""


def best_split(X, y):
    b_index, b_value, b_score = None, None, gini(y)
    for index in range(len(X[0]) - 1):
        for row in X:
            score = gini(y) - information_gain(y, X[:, index] <= row[index], gini)
            if score < b_score:
                b_index, b_value, b_score = index, row[index], score
    return b_index, b_value, b_score
