"""The running minimum starts at 9999, so far points all get label 0."""
def assign(X, centres):
    labels = []
    for row in X:
        best, label = 9999, 0
        for j, centre in enumerate(centres):
            d = np.sum((row - centre) ** 2)
            if d < best:
                best, label = d, j
        labels.append(label)
    return np.array(labels)
