"""Always answers with all the stumps."""
def best_rounds(model, X, y):
    return len(model[2])
