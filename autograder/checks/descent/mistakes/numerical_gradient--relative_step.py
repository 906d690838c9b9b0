"""Takes no step at zero.

It looks as if the step is a share of the coordinate. What is it when the coordinate is 0?
Worth 80%.
"""


def numerical_gradient(f, point):
    sizes = 1e-6 * np.abs(point)
    return [(f(point + nudge) - f(point - nudge)) / (2 * h) for h, nudge in zip(sizes, np.diag(sizes))]
