"""functools.singledispatch picks between a leaf and a question."""
from functools import singledispatch

@singledispatch
def step(node, row):
    return node

@step.register(tuple)
def _(node, row):
    return step(node[2] if row[node[0]] <= node[1] else node[3], row)

def walk(node, row):
    return step(node, row)
