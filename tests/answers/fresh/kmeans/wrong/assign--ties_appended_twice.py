"""Appends every tied centre, so a tie gives too many labels."""


def assign(X, centres):
    lab = []
    for r in X:
        far = [np.sum((r - c) ** 2) for c in centres]
        for j in range(len(far)):
            if far[j] == min(far):
                lab.append(j)
    return np.array(lab)
