"""Goes right on equality."""


def walk(node, row):
    if type(node) is not tuple:
        return node
    return walk(node[2] if row[node[0]] < node[1] else node[3], row)
