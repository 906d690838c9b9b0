"""Does not undo a nudge.

It looks as if each slope includes those before it. Where is the point when the next coordinate's turn comes?
Worth 55%.
"""


def numerical_gradient(f, point):
    h, moved, slopes = 1e-6, point.astype(float), []
    for place in range(len(point)):
        moved[place] += h
        slopes.append((f(moved) - f(point)) / h)
    return slopes
