"""Stops once the gradient is tiny."""
def descend(gradient, start, rate, steps, tol=1e-8):
    pts = [start]
    while len(pts) <= steps:
        g = gradient(pts[-1])
        if np.linalg.norm(g) < tol:
            break
        pts.append(pts[-1] - rate * g)
    return pts
