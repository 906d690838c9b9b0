"""Structural pattern matching."""


def walk(node, row):
    match node:
        case (f, t, *kids):
            return walk(kids[int(row[f] > t)], row)
    return node
