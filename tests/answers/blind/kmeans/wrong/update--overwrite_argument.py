"""Overwrites the centres argument and so also truncates integer centres."""


def update(X, labels, centres):
    for i in range(len(centres)):
        pts = [X[j] for j in range(len(X)) if labels[j] == i]
        if pts:
            centres[i] = sum(pts) / len(pts)
    return centres
