"""Running means in lists."""


def update(X, labels, centres):
    out, seen = [list(map(float, c)) for c in centres], [0] * len(centres)
    for row, j in zip(X.tolist(), map(int, labels)):
        seen[j] += 1
        out[j] = row if seen[j] == 1 else [m + (v - m) / seen[j] for m, v in zip(out[j], row)]
    return out
