"""Never considers using no stumps."""
def best_rounds(model, X, y):
    s, r, stumps = model
    scores = {n: np.mean((y - boost_predict((s, r, stumps[:n]), X)) ** 2) for n in range(1, len(stumps) + 1)}
    return min(scores, key=scores.get, default=0)
