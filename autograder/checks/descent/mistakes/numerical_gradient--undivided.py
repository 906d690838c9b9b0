"""Does not divide by the step.

It looks as if the change in `f` is not divided by the step. Is the division there, with its divisor in brackets?
Worth 55%.
"""


def numerical_gradient(f, point):
    h = 1e-5
    nudges = np.eye(len(point)) * h
    return [(f(point + nudge) - f(point - nudge)) / 2 * h for nudge in nudges]
