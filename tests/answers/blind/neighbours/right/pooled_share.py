def cross_validate(X, y, k, parts, verbose=True):
    guess = np.full(len(y), -1.0)
    for number, part in enumerate(parts):
        rest = np.delete(X, part, axis=0)
        Z = np.array(standardise(X, rest))
        guess[part] = knn(np.delete(Z, part, axis=0), np.delete(y, part), Z[part], k)
        if verbose:
            print(f"fold {number} done")
    return float((guess == y).sum() / len(y))
