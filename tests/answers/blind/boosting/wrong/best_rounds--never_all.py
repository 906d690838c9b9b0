"""The range stops before all the stumps."""
def best_rounds(model, X, y):
    best, lowest = 0, np.inf
    for n in range(len(model[2])):
        e = np.square(y - boost_predict((model[0], model[1], model[2][:n]), X)).mean()
        if e < lowest:
            best, lowest = n, e
    return best
