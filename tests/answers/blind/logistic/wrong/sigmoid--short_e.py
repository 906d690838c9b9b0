"""Types e as 2.718."""
def sigmoid(z):
    return 1 / (1 + np.power(2.718, -z))
