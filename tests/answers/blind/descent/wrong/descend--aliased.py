"""Appends one array again and again."""
def descend(gradient, start, rate, steps):
    x = start.astype(float)
    visited = [start]
    for i in range(steps):
        x -= rate * gradient(x)
        visited.append(x)
    return visited
