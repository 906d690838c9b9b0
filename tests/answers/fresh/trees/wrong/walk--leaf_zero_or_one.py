"""Recognises only 0 and 1 as leaves."""


def walk(node, row):
    here = node
    while here != 0 and here != 1:
        here = here[2] if row[here[0]] <= here[1] else here[3]
    return here
