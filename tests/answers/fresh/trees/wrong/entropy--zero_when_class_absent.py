"""Returns 0 as soon as one class is absent."""


def entropy(y):
    H = 0
    for c in range(max(y) + 1):
        p = sum(y == c) / len(y)
        if p == 0:
            return 0  # 0 log 0 = 0
        H += -p * np.log2(p)
    return H
