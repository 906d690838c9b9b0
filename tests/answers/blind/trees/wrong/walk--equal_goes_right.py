"""A value equal to the threshold goes right."""


def walk(node, row):
    if type(node) != tuple:
        return node
    if row[node[0]] < node[1]:
        return walk(node[2], row)
    return walk(node[3], row)
