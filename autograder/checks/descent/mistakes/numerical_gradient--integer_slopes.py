"""Stores the slopes as integers.

It looks as if an integer point gets whole slopes. What type is the array that holds them?
Worth 80%.
"""


def numerical_gradient(f, point):
    h, slopes = 1e-5, np.zeros_like(point)
    for place, nudge in enumerate(h * np.eye(len(point))):
        slopes[place] = (f(point + nudge) - f(point - nudge)) / (2 * h)
    return slopes
