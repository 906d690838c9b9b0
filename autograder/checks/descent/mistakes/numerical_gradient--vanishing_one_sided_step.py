"""Takes too short a step.

It looks as if rounding swallows part of your step. Which steps does the lesson say are always right?
Worth 60%.
"""


def numerical_gradient(f, point):
    h = 1e-15
    nudges = np.eye(len(point)) * h
    return [(f(point + nudge) - f(point)) / h for nudge in nudges]
