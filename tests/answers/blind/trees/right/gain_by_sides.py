def information_gain(y, left, impurity):
    sides = [y[left], y[~left]]
    if any(len(s) == 0 for s in sides):
        return 0
    return impurity(y) - np.average([impurity(s) for s in sides], weights=[len(s) for s in sides])
