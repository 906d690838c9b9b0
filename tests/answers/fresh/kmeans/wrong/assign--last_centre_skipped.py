"""The loop never looks at the last centre."""


def assign(X, centres):
    res = []
    for x in X:
        idx, small = 0, float("inf")
        for c in range(0, len(centres) - 1):
            dd = sum((x - centres[c]) ** 2)
            if dd < small:
                idx, small = c, dd
        res.append(idx)
    return res
