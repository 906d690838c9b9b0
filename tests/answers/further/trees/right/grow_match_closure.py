"""A closure over row indices with a match statement, and int32 leaves."""
import statistics

def grow(X, y, depth):
    def build(rows, budget):
        match tuple(best_split(X[rows], y[rows])) if budget else None:
            case None | (None, _, _):
                return np.int32(statistics.mode(y[rows].tolist()))
            case (f, t, _):
                below = [i for i in rows if X[i, f] <= t]
                above = [i for i in rows if X[i, f] > t]
                return f, t, build(below, budget - 1), build(above, budget - 1)
    return build(list(range(len(y))), depth)
