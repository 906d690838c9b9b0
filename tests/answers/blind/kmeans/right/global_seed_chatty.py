def kmeans(X, k, seed=0, max_iter=100):
    np.random.seed(seed)
    c = X[np.random.permutation(len(X))[:k]] * 1.0
    moves = 0
    while moves < max_iter:
        new = update(X, assign(X, c), c)
        if np.abs(new - c).max() < 1e-8:
            print("converged after", moves)
            break
        c = new
        moves += 1
    return assign(X, c), c, moves
