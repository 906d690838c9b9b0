"""Divides by 2 and then multiplies by h."""
def numerical_gradient(f, point, h=0.0001):
    nudges = np.diag([h] * len(point))
    return [(f(point + d) - f(point - d)) / 2 * h for d in nudges]
