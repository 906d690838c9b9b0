"""Takes too long a step.

It looks as if `f` bends within your step. Which steps does the lesson say are always right?
Worth 65%.
"""


def numerical_gradient(f, point):
    h = 0.1
    nudges = np.eye(len(point)) * h
    return [(f(point + nudge) - f(point - nudge)) / (2 * h) for nudge in nudges]
