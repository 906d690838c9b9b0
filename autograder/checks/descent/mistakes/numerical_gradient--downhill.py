"""Subtracts the wrong way round.

It looks as if every slope has the opposite sign. Which of the two values comes first?
Worth 60%.
"""


def numerical_gradient(f, point):
    h = 1e-5
    nudges = np.eye(len(point)) * h
    return [(f(point - nudge) - f(point + nudge)) / (2 * h) for nudge in nudges]
