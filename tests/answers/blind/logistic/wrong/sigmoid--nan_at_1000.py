"""Infinity over infinity gives NaN for large z."""
def sigmoid(z):
    odds = np.exp(z)
    return odds / (odds + 1)
