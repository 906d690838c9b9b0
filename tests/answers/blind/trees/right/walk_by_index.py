def walk(node, row):
    try:
        f, t, *children = node
    except TypeError:
        return node
    return walk(children[int(row[f] > t)], row)
