"""Returns a straight line."""
def sigmoid(z):
    return 0.5 + z / 10
