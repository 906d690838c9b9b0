"""Cuts first and shuffles each block, so membership is not random."""
def folds(n, count, rng):
    blocks = np.array_split(np.arange(n), count)
    return [rng.permutation(block) for block in blocks]
