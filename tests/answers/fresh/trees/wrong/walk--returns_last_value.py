"""Returns the row's last entry."""


def walk(node, row):
    return int(row[-1])
