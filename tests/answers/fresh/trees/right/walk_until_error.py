"""Walks until indexing fails."""


def walk(node, row):
    while True:
        try:
            node = node[-1 - bool(row[node[0]] <= node[1])]
        except (TypeError, IndexError):
            return np.int64(node)
