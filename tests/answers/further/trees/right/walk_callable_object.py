"""walk is an instance of a class with __call__."""
from numbers import Integral

class Walker:
    def __call__(self, node, row):
        if isinstance(node, Integral):
            return node
        feature, threshold, *children = node
        return self(children[int(row[feature] > threshold)], row)

walk = Walker()
