def kmeans(X, k, seed=0):
    import random
    centres = X[random.Random(seed).sample(range(len(X)), k)]
    labels = assign(X, centres)
    for rounds in range(1, 101):
        centres = update(X, labels, centres)
        old, labels = labels, assign(X, centres)
        if list(old) == list(labels):
            break
    return [labels, centres, rounds]
