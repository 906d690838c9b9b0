"""Does not return the recursive call's result."""


def walk(node, row):
    if isinstance(node, int):
        return node
    f, t, lo, hi = node
    if row[f] <= t:
        walk(lo, row)
    else:
        walk(hi, row)
