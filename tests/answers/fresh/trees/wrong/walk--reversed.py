"""Takes the wrong branch."""


def walk(node, row):
    while isinstance(node, tuple):
        node = node[2 + int(row[node[0]] <= node[1])]
    return node
