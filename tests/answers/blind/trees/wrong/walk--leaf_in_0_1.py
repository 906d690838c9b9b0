"""Knows only 0 and 1 as leaves."""


def walk(node, row):
    while node != 0 and node != 1:
        node = node[2] if row[node[0]] <= node[1] else node[3]
    return node
