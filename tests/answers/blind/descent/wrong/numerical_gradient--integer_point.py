"""The nudge is truncated when the point holds integers."""
def numerical_gradient(f, point):
    out = []
    for i in range(len(point)):
        up, down = point.copy(), point.copy()
        up[i] += 1e-6
        down[i] -= 1e-6
        out.append((f(up) - f(down)) / 2e-6)
    return out
