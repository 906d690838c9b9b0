"""The recursive call on the right is not returned."""
def walk(node, row):
    if isinstance(node, int):
        return node
    if row[node[0]] <= node[1]:
        return walk(node[2], row)
    walk(node[3], row)
