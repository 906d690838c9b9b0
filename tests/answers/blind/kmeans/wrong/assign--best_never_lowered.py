"""Never updates the smallest distance in the loop."""


def assign(X, centres):
    labels = np.zeros(len(X), dtype=int)
    for i in range(len(X)):
        smallest = np.linalg.norm(X[i] - centres[0])
        for j in range(1, len(centres)):
            d = np.linalg.norm(X[i] - centres[j])
            if d < smallest:
                labels[i] = j
    return labels
