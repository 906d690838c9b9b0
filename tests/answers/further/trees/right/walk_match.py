"""Structural pattern matching, with a NumPy integer as the result."""
def walk(node, row):
    match node:
        case (f, t, left, _) if row[f] <= t:
            return walk(left, row)
        case (_, _, _, right):
            return walk(right, row)
    return np.int64(node)
