"""Loops for ever when the value equals the threshold."""


def walk(node, row):
    while type(node) == tuple:
        x = row[node[0]]
        if x < node[1]:
            node = node[2]
        elif x > node[1]:
            node = node[3]
    return node
