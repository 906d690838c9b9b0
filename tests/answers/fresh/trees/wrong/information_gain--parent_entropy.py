"""Always measures the parent with entropy."""


def information_gain(y, left, impurity):
    sides = [y[left], y[~left]]
    if any(s.size == 0 for s in sides):
        return 0.0
    return entropy(y) - sum(s.size / y.size * impurity(s) for s in sides)
