"""Tests for the exact type tuple, and can record its path in an optional list."""
def walk(node, row, path=None):
    path = [] if path is None else path
    while type(node) is tuple:
        path.append(node[0])
        node = node[3] if row[node[0]] > node[1] else node[2]
    return node
