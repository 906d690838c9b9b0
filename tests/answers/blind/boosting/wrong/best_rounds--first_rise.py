"""Stops at the first rise of the error."""
def best_rounds(model, X, y):
    def err(n):
        return np.mean((y - boost_predict((*model[:2], model[2][:n]), X)) ** 2)
    n = 0
    while n < len(model[2]) and err(n + 1) < err(n):
        n += 1
    return n
