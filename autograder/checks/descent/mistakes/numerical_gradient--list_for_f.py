"""Gives f a list.

It looks as if `f` gets a list. What does it take?
Worth 80%.
"""


def numerical_gradient(f, point):
    h = 1e-5
    nudges = np.eye(len(point)) * h
    return [(f(list(point + nudge)) - f(list(point - nudge))) / (2 * h) for nudge in nudges]
