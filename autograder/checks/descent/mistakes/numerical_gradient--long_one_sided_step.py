"""Takes too long a step.

It looks as if `f` bends within your step. Which steps does the lesson say are always right?
Worth 75%.
"""


def numerical_gradient(f, point):
    h = 1e-3
    nudges = np.eye(len(point)) * h
    return [(f(point + nudge) - f(point)) / h for nudge in nudges]
