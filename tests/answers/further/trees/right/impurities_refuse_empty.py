"""Both impurities raise ValueError on no labels, through a decorator."""
import functools

def on_shares(fn):
    @functools.wraps(fn)
    def wrapper(y):
        if len(y) == 0:
            raise ValueError("no labels")
        return fn(np.unique(y, return_counts=True)[1] / len(y))
    return wrapper

@on_shares
def gini(y):
    return y @ (1 - y)

@on_shares
def entropy(y):
    return y @ np.log2(1 / y)
