"""Uses cosine similarity instead of Euclidean distance."""


def assign(X, centres):
    C = np.array(centres)
    sim = X @ C.T / (np.outer(np.linalg.norm(X, axis=1), np.linalg.norm(C, axis=1)) + 1e-12)
    return sim.argmax(1)
